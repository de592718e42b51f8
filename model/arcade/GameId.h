#pragma once

#include <QString>

namespace recreo {

/// A game's permanent name, as in `--game` and in the database.
struct GameId {
    QLatin1StringView key;

    friend bool operator==(GameId, GameId) = default;
};

} // namespace recreo
