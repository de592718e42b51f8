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

int scoreOf(const Creature &own, const Creature &other)
{
    return own.level + typeFactor(own.typing, other.typing);
}

bool beats(const Creature &first, const Creature &second)
{
    return std::pair(scoreOf(first, second), first.level) >= std::pair(scoreOf(second, first), second.level);
}

} // namespace recreo::trainer
