#pragma once

#include "model/heavenless/content/Vocabulary.h"

#include <QRectF>

class QPainter;

namespace recreo::heavenless {

/// Fills `frame` with a picture that fades to night at its edges.
void paintIllustration(QPainter &painter, Picture picture, const QRectF &frame);

/// The speaker's head and shoulders, in a circle around the origin.
void paintPortrait(QPainter &painter, Speaker speaker, double radius);

} // namespace recreo::heavenless
