#pragma once

#include "controller/arcade/Game.h"

namespace recreo::turret {

inline constexpr GameId gameId{QLatin1StringView("turret")};

std::unique_ptr<Game> makeGame();

} // namespace recreo::turret
