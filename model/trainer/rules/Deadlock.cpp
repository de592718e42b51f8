#include "model/trainer/rules/Deadlock.h"

namespace recreo::trainer {

void Deadlock::fight()
{
    losers.reserve(members.size());
    while (losers.size() + 1 < members.size()) {
        const auto [first, second] = fightersOf(boutCount());
        losers.push_back(beats(members[first]->champion, members[second]->champion) ? second : first);
    }
}

Bout Deadlock::bout(int index) const
{
    const auto [first, second] = fightersOf(index);
    return {{members[first]->name, members[first]->champion}, {members[second]->name, members[second]->champion}};
}

} // namespace recreo::trainer
