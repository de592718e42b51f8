#pragma once

#include "controller/arcade/Game.h"

namespace recreo::breakout {

std::unique_ptr<Game> makeGame();

} // namespace recreo::breakout
