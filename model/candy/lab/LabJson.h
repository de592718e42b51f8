#pragma once

#include "model/candy/lab/Rating.h"

#include <QByteArray>

namespace recreo::candy {

/// One JSON object, on one line.
QByteArray writeRating(const Rating &rating);

/// JSON Lines: the game's start, each move and shuffle, and its end. It must have a move.
QByteArray writeTrace(const Level &level, const Transcript &game);

} // namespace recreo::candy
