#include "model/trainer/rules/Battle.h"

namespace recreo::trainer {

int typeFactor(const Typing &attacker, const Typing &defender)
{
    int factor = 0;
    for (const std::optional<Element> &element : {std::optional(defender.first), defender.second}) {
        switch (element ? effectOf(attacker.first, *element) : Effect::Neutral) {
        case Effect::Immune: return immunityFactor;
        case Effect::Strong: factor += typeBonus; break;
        case Effect::Weak: factor -= typeBonus; break;
        case Effect::Neutral: break;
        }
    }
    return factor;
}

int Bout::firstScore() const
{
    return first.creature.level + typeFactor(first.creature.typing, second.creature.typing);
}

int Bout::secondScore() const
{
    return second.creature.level + typeFactor(second.creature.typing, first.creature.typing);
}

bool Bout::firstWins() const
{
    return std::pair(firstScore(), first.creature.level) >= std::pair(secondScore(), second.creature.level);
}

Battle fight(std::span<const Fighter> fighters)
{
    Battle battle;
    battle.bouts.reserve(fighters.size());
    std::size_t loser = 0;
    for (std::size_t next = 1; next < fighters.size(); ++next) {
        battle.bouts.push_back({fighters[loser], fighters[next]});
        if (battle.bouts.back().firstWins())
            loser = next;
        battle.losers.push_back(loser);
    }
    return battle;
}

} // namespace recreo::trainer
