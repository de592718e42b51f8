#include "model/trainer/rules/WaitGraph.h"

#include <algorithm>
#include <utility>

namespace recreo::trainer {

WaitGraph::WaitGraph(std::span<const VisitorState *const> holders, std::span<const int> stock) : m_nodes(stock.size())
{
    std::vector<int> alive;
    for (const VisitorState *holder : holders) {
        std::vector<int> &nests = holder->activity == Activity::Blocked ? m_nodes[*holder->nest].unlocks : alive;
        for (const Holding &holding : holder->held)
            nests.push_back(holding.nest);
    }
    for (int nest = 0; nest < std::ssize(stock); ++nest) {
        if (stock[nest] > 0)
            alive.push_back(nest);
    }
    for (const int nest : alive)
        revive(nest);

    for (int nest = 0; nest < std::ssize(stock); ++nest) {
        if (!isAlive(nest) && m_nodes[nest].visit == unset)
            findComponents(nest);
    }
    groupByComponent(holders);
}

void WaitGraph::revive(int nest)
{
    if (std::exchange(m_nodes[nest].isAlive, true))
        return;
    for (const int unlocked : m_nodes[nest].unlocks)
        revive(unlocked);
}

/// Tarjan's algorithm. Returns the earliest visit that `nest` leads back to.
int WaitGraph::findComponents(int nest)
{
    Node &node = m_nodes[nest];
    int earliest = node.visit = m_visits++;
    m_path.push_back(nest);
    for (const int unlocked : node.unlocks) {
        const Node &next = m_nodes[unlocked];
        if (!next.isAlive && next.component == unset)
            earliest = std::min(earliest, next.visit == unset ? findComponents(unlocked) : next.visit);
    }
    if (earliest == node.visit) {
        for (; node.component == unset; m_path.pop_back())
            m_nodes[m_path.back()].component = m_components;
        ++m_components;
    }
    return earliest;
}

void WaitGraph::groupByComponent(std::span<const VisitorState *const> holders)
{
    m_deadlocks.resize(m_components);
    for (const VisitorState *holder : holders) {
        if (holder->activity != Activity::Blocked || isAlive(*holder->nest))
            continue;
        const int component = m_nodes[*holder->nest].component;
        const auto closesCycle = [&](Holding holding) { return m_nodes[holding.nest].component == component; };
        if (std::ranges::any_of(holder->held, closesCycle))
            m_deadlocks[component].push_back(holder);
    }
    // One that waits only for itself and for another deadlock is starving.
    std::erase_if(m_deadlocks, [](const auto &members) { return members.size() < 2; });
    // Components were numbered after all those that they unlock.
    std::ranges::reverse(m_deadlocks);
}

} // namespace recreo::trainer
