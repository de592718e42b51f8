#include "model/candy/rules/Tally.h"

namespace recreo::candy {

Tally::Tally(const Level &level, const Standing &standing)
{
    for (std::size_t index = 0; index < level.objectives.size(); ++index) {
        const Objective &objective = level.objectives[index];
        auto &counts = objective.type == Objective::Type::Explosions ? m_explosions : m_largest;
        counts[int(objective.color)] = standing.progress[index];
    }
    const Points bonuses = score(level);
    m_points = standing.score - bonuses;
}

Points Tally::score(const Level &level) const
{
    Points score = m_points;
    for (const Objective &objective : level.objectives)
        score += meets(objective) ? objective.bonus : 0;
    return score;
}

bool Tally::meetsObjectives(const Level &level) const
{
    return std::ranges::all_of(level.objectives, [this](const Objective &objective) { return meets(objective); });
}

bool Tally::passes(const Level &level) const
{
    return score(level) >= level.minScore && meetsObjectives(level);
}

Standing Tally::standing(const Level &level) const
{
    Standing standing{score(level), {}};
    for (const Objective &objective : level.objectives)
        standing.progress.push_back(progress(objective));
    return standing;
}

} // namespace recreo::candy
