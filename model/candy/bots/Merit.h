#pragma once

#include "model/candy/rules/Tally.h"

namespace recreo::candy {

// Merit is what the bots strive for: the score, plus these for the objectives. Every rate depends on them.
inline constexpr int meritPerCountedExplosion = 300;
inline constexpr int meritPerBigExplosion = 2000;

inline int merit(const Objective &objective, int progress)
{
    const bool met = progress >= objective.count;
    if (objective.type == Objective::Type::BigExplosion)
        return met ? meritPerBigExplosion + objective.bonus : 0;
    return meritPerCountedExplosion * std::min(progress, objective.count) + (met ? objective.bonus : 0);
}

inline Points merit(const Level &level, const Tally &tally)
{
    Points total = tally.points();
    for (const Objective &objective : level.objectives)
        total += merit(objective, tally.progress(objective));
    return total;
}

/// The merit that one more explosion would gain in a first wave, by its color and size.
class Gains {
public:
    Gains(const Level &level, const Tally &tally)
    {
        m_gains.fill(pointsBySize);
        for (const Objective &objective : level.objectives) {
            const int progress = tally.progress(objective);
            if (progress >= objective.count)
                continue;
            for (int size = smallest; size <= largest; ++size) {
                const int after = objective.type == Objective::Type::Explosions ? progress + 1 : size;
                m_gains[int(objective.color)][size] += merit(objective, after) - merit(objective, progress);
            }
        }
    }

    /// Nothing for a size of 0.
    int of(Color color, int size) const { return m_gains[int(color)][size]; }

private:
    static constexpr int smallest = 3;
    /// A swapped candy joins two more on each of three sides, at most.
    static constexpr int largest = 7;
    using BySize = std::array<int, largest + 1>;
    static constexpr BySize pointsBySize = [] {
        BySize points{};
        for (int size = smallest; size <= largest; ++size)
            points[size] = int(explosionPoints(size, 1));
        return points;
    }();

    std::array<BySize, allColors.size()> m_gains;
};

} // namespace recreo::candy
