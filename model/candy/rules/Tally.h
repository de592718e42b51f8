#pragma once

#include "model/candy/rules/Move.h"

#include <algorithm>

namespace recreo::candy {

/// What an explosion of `size` candies scores in that wave of a move, counted from 1.
constexpr Points explosionPoints(int size, int wave)
{
    return Points(10 * size * (size - 1)) * wave;
}

/// What has exploded in a game so far. The score and every objective's progress follow from it, so the engine
/// need not look at objectives as it plays.
class Tally {
public:
    Tally() = default;
    /// One that gives that standing back.
    Tally(const Level &level, const Standing &standing);

    void add(Color color, int size, Points points)
    {
        m_points += points;
        ++m_explosions[int(color)];
        m_largest[int(color)] = std::max(m_largest[int(color)], size);
    }

    /// Without bonuses.
    Points points() const { return m_points; }
    int progress(const Objective &objective) const
    {
        return (objective.type == Objective::Type::Explosions ? m_explosions : m_largest)[int(objective.color)];
    }
    bool meets(const Objective &objective) const { return progress(objective) >= objective.count; }

    /// With the bonuses of the objectives that are met.
    Points score(const Level &level) const;
    bool meetsObjectives(const Level &level) const;
    bool passes(const Level &level) const;
    Standing standing(const Level &level) const;

private:
    Points m_points = 0;
    std::array<int, allColors.size()> m_explosions{};
    std::array<int, allColors.size()> m_largest{};
};

} // namespace recreo::candy
