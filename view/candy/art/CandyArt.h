#pragma once

#include "model/candy/rules/Color.h"

#include <QIcon>
#include <QPixmap>

class QPainter;

namespace recreo::candy {

enum class Picture { Star, EmptyStar, Lock, Done, Trophy, Lollipop, Mint, Cane, Gumdrops, Cupcake, Sprinkles };

/// These are cached for each size.
QPixmap candyPixmap(Color color, int side, qreal pixelRatio);
QPixmap picturePixmap(Picture picture, int side, qreal pixelRatio);

QIcon candyIcon(Color color, int side = 24);
/// The candy's main color.
QColor tintOf(Color color);

void drawPicture(QPainter &painter, Picture picture, QPointF center, int side);
/// Three stars in a row, of which `earned` are lit. A fraction is a star that is still popping up.
void drawStars(QPainter &painter, QPointF center, int side, double earned);

} // namespace recreo::candy
