#pragma once

#include "controller/arcade/Game.h"

namespace recreo::trainer {

std::unique_ptr<Game> makeGame();

} // namespace recreo::trainer
