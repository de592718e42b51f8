#pragma once

#include "model/candy/rules/Color.h"

#include <QString>

#include <vector>

namespace recreo::candy {

using Points = qint64;

struct Objective {
    enum class Type : std::uint8_t {
        /// `count` explosions of the color, of any size.
        Explosions,
        /// One explosion of the color with at least `count` candies.
        BigExplosion,
    };
    static constexpr int defaultBonus = 500;

    Type type = Type::Explosions;
    Color color = Color::Yellow;
    int count = 0;
    int bonus = defaultBonus;

    friend bool operator==(const Objective &, const Objective &) = default;
};

/// What a player must do, and on what board. Where it stands on the path is not part of it.
struct Level {
    static constexpr int maxSide = 16;
    static constexpr int maxObjectives = 12;
    static constexpr int maxStars = 3;

    QString name;
    int rows = 0;
    int columns = 0;
    ColorSet colors;
    int maxMoves = 0;
    int minScore = 0;
    std::vector<Objective> objectives;

    /// The least score for one, two or three stars: 1, 1.25 and 1.5 times the minimum.
    Points scoreForStars(int stars) const { return (Points(minScore) * (3 + stars) + 3) / 4; }

    friend bool operator==(const Level &, const Level &) = default;
};

} // namespace recreo::candy
