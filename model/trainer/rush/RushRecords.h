#pragma once

#include "model/arcade/GameId.h"
#include "model/arcade/players/Player.h"
#include "model/trainer/rush/Standing.h"

namespace recreo {
class Database;
}

namespace recreo::trainer {

constexpr GameId gameId{QLatin1StringView("trainer")};

/// What one player has of Rush hour.
struct RushRecords {
    std::optional<Standing> inProgress = {};
    qint64 best = 0;
};

RushRecords loadRecords(Database &database, PlayerId player);
void storeRecords(Database &database, PlayerId player, const RushRecords &records);

} // namespace recreo::trainer
