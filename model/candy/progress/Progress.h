#pragma once

#include "model/arcade/GameId.h"
#include "model/candy/levels/StoredLevel.h"

#include <optional>

namespace recreo::candy {

inline constexpr GameId gameId{QLatin1StringView("candy")};

/// Where a player stands on the path. Places are counted from 0.
struct Progress {
    int round = 1;
    int pathLength = 0;
    /// The first level not yet passed in this round. It is `pathLength` once all are.
    int currentPlace = 0;
    /// The sum of this round's best scores on the path.
    Points total = 0;
    /// The all-time stars on the path.
    int stars = 0;

    bool isPathDone() const { return pathLength > 0 && currentPlace == pathLength; }
};

/// A level, and what one player has done in it.
struct Stop {
    enum class Status { Passed, Current, Locked, OffPath };

    LevelId id{};
    Level level;
    /// Empty off the path.
    std::optional<int> place;
    Status status = Status::OffPath;
    /// These two are of all time, and zero if it was never passed.
    Points bestScore = 0;
    int stars = 0;
};

} // namespace recreo::candy
