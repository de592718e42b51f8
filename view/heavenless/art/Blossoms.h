#pragma once

#include "model/heavenless/content/Vocabulary.h"

class QPainter;

namespace recreo::heavenless {

/// Seen from above, around the origin.
void paintBlossom(QPainter &painter, Flower flower, double radius);
/// The blossom in its gold setting.
void paintPin(QPainter &painter, Flower flower, double radius);
void paintCrochetedLily(QPainter &painter, double radius);
/// One petal, pointing along x from the origin.
void paintPetal(QPainter &painter, double length, double width);

} // namespace recreo::heavenless
