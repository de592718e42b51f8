#pragma once

#include "model/trainer/rules/MapSnapshot.h"

#include <QPainter>

// The colors and marks that mean the same in every view.

namespace recreo::trainer {

QColor colorOf(Element element);
QColor colorOf(TrainerId trainer);
QColor colorOf(Activity activity);
QString nameOf(Activity activity);

QRectF squareAround(QPointF center, double side);

/// It stops `gap` short of both ends, which are the centers of what it joins.
void drawArrow(QPainter &painter, QLineF line, double gap, const QPen &pen);
/// Dashed and red: from a blocked trainer to what it waits for.
QPen waitPen();
/// Solid and green: from a creature to its holder.
QPen holdPen();

/// A stretch of time spent on `activity`.
void drawSpan(QPainter &painter, const QRectF &box, Activity activity);

/// One line of text in a dark pill, kept inside `bounds`.
void drawTag(QPainter &painter, QPointF center, const QString &text, const QColor &color, const QRectF &bounds);
/// One line of text, which ends in "…" if it is too long.
void drawElided(QPainter &painter, const QRectF &box, const QString &text, Qt::Alignment alignment = Qt::AlignLeft);
void fillRounded(QPainter &painter, const QRectF &box, double radius, const QBrush &brush);

} // namespace recreo::trainer
