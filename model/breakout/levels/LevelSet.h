#pragma once

#include "model/arcade/text/Translator.h"
#include "model/breakout/levels/Wall.h"

#include <vector>

namespace recreo::breakout {

/// For sets, levels and authors. Any file's name fits.
constexpr int maxNameLength = 300;

/// Its name and author may be empty.
struct Level {
    QString name;
    QString author;
    Wall wall;

    friend bool operator==(const Level &, const Level &) = default;
};

/// Levels that are played in order.
struct LevelSet {
    static constexpr int maxLevels = 5000;

    QString name;
    std::vector<Level> levels;
    /// The names in the set that comes with the game are translated.
    bool isShipped = false;

    QString title(const Translator &translator) const;
    /// Never empty.
    QString titleOf(int index, const Translator &translator) const;
    /// With its name in the present language.
    Level editableLevel(int index, const Translator &translator) const;
    /// The same levels as a user's own, with their names in the present language.
    LevelSet editableCopy(const Translator &translator) const;

    friend bool operator==(const LevelSet &, const LevelSet &) = default;
};

/// The levels that come with the game.
LevelSet shippedSet();

} // namespace recreo::breakout
