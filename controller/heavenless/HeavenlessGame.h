#pragma once

#include "controller/arcade/Game.h"

namespace recreo::heavenless {

std::unique_ptr<Game> makeGame();

} // namespace recreo::heavenless
