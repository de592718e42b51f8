#pragma once

#include "controller/arcade/Game.h"

namespace recreo::candy {

std::unique_ptr<Game> makeGame();

} // namespace recreo::candy
