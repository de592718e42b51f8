// The half of MapMachine that looks for deadlocks and breaks them.

#include "model/trainer/rules/MapMachine.h"
#include "model/trainer/rules/WaitGraph.h"

#include <algorithm>
#include <utility>

namespace recreo::trainer {

void MapMachine::scheduleCheck()
{
    const Millis interval = m_plan.settings.checkInterval;
    if (!m_checkAt)
        m_checkAt = interval == Millis::zero() ? m_now : (m_now / interval + 1) * interval;
}

void MapMachine::check()
{
    m_checkAt.reset();
    std::vector<const VisitorState *> holders;
    holders.reserve(m_holders.size());
    for (const auto &[ticket, holder] : m_holders)
        holders.push_back(holder);
    std::vector<int> stock;
    stock.reserve(m_nests.size());
    for (const Nest &nest : m_nests)
        stock.push_back(int(nest.free.size()));

    const WaitGraph graph(holders, stock);
    if (!m_plan.settings.hasBattles) {
        for (const auto &members : graph.deadlocks())
            resolve(members, graph);
    } else if (!graph.deadlocks().empty()) {
        resolve(graph.deadlocks().front(), graph);
        // The victim's creatures may free the other deadlocks too, or not even all of this one.
        m_checkAt = m_now;
    }
}

void MapMachine::resolve(std::span<const VisitorState *const> members, const WaitGraph &graph)
{
    std::vector<Fighter> fighters;
    fighters.reserve(members.size());
    bool isNews = false;
    for (const VisitorState *member : members) {
        Visitor &visitor = m_visitors.at(member->id);
        fighters.push_back({visitor.name, *visitor.champion});
        isNews |= !std::exchange(visitor.knowsDeadlock, !m_plan.settings.hasBattles);
    }
    if (!isNews && !m_plan.settings.hasBattles)
        return;

    const Battle battle = m_plan.settings.hasBattles ? fight(fighters) : Battle();
    Deadlock deadlock{m_plan.name, m_now, nestStates(), {}, bystanders(members, graph), battle.bouts};
    for (const VisitorState *member : members) {
        deadlock.members.push_back(*member);
        if (isNews)
            m_deliveries.push_back({member->id, reply::Deadlocked{int(members.size())}});
    }
    m_journal.push_back({.kind = Event::Kind::Deadlocked,
                         .at = m_now,
                         .map = m_plan.name,
                         .deadlock = std::make_shared<const Deadlock>(std::move(deadlock))});
    if (battle.bouts.empty())
        return;

    for (std::size_t bout = 0; bout < battle.bouts.size(); ++bout) {
        m_deliveries.push_back({members[bout == 0 ? 0 : battle.losers[bout - 1]]->id, battle.bouts[bout]});
        m_deliveries.push_back({members[bout + 1]->id, battle.bouts[bout]});
    }
    const VisitorState *victim = members[battle.losers.back()];
    for (const VisitorState *member : members)
        m_deliveries.push_back({member->id, reply::Verdict{victim->name, member == victim}});
    leave(victim->id, m_now);
}

std::vector<Deadlock::Bystander> MapMachine::bystanders(std::span<const VisitorState *const> members,
                                                        const WaitGraph &graph) const
{
    std::vector<Deadlock::Bystander> found;
    const auto add = [&](const VisitorState *visitor) {
        found.push_back({*visitor, visitor->activity == Activity::Blocked && !graph.isAlive(*visitor->nest)});
    };
    // The members come in the same order as the holders.
    for (auto next = m_holders.begin(); next != m_holders.end() && found.size() < Deadlock::maxBystanders; ++next) {
        if (!members.empty() && members.front() == next->second)
            members = members.subspan(1);
        else
            add(next->second);
    }
    for (auto next = m_blocked.begin(); next != m_blocked.end() && found.size() < Deadlock::maxBystanders; ++next) {
        if (next->second->held.empty())
            add(next->second);
    }
    return found;
}

} // namespace recreo::trainer
