#pragma once

#include "model/trainer/rules/Event.h"

#include <QPainter>

// Each is painted once for a size, and then copied. `box` is a square.

namespace recreo::trainer {

/// An invented creature, whose color and crest come from its type, so that any folder's species has a picture.
QPixmap creaturePixmap(Element element, int side, qreal pixelRatio);
void drawCreature(QPainter &painter, const QRectF &box, Element element);

/// A head with a cap, and its symbol for a face.
void drawTrainer(QPainter &painter, const QRectF &box, TrainerId id, const QString &symbol);
/// The picture at `path`, or a plain medal if there is none.
void drawMedal(QPainter &painter, const QRectF &box, const QString &path);
void drawHeart(QPainter &painter, const QRectF &box);
/// The badge of a blocked trainer.
void drawPadlock(QPainter &painter, const QRectF &box);
/// The mark of a medal, a deadlock or else a death.
void drawMilestone(QPainter &painter, QPointF center, Event::Kind kind);

} // namespace recreo::trainer
