#include "model/trainer/rules/WaitGraph.h"

#include <algorithm>
#include <utility>

namespace recreo::trainer {

WaitGraph::WaitGraph(const std::vector<NestPlan> &nests)
{
    for (const NestPlan &nest : nests)
        m_nodes.push_back({.loose = int(nest.creatures.size())});
}

void WaitGraph::count(const VisitorState &waiter, int change)
{
    std::map<int, int> &unlocks = m_nodes[*waiter.nest].unlocks;
    for (const Holding &holding : waiter.held) {
        m_nodes[holding.nest].loose -= change;
        unlocks[holding.nest] += change;
        if (unlocks[holding.nest] == 0)
            unlocks.erase(holding.nest);
    }
}

int WaitGraph::search()
{
    m_visits = m_components = 0;
    for (Node &node : m_nodes) {
        node.isAlive = false;
        node.visit = node.component = unset;
    }
    for (int nest = 0; nest < std::ssize(m_nodes); ++nest) {
        if (m_nodes[nest].loose > 0)
            revive(nest);
    }
    for (int nest = 0; nest < std::ssize(m_nodes); ++nest) {
        if (!isAlive(nest) && m_nodes[nest].visit == unset && !m_nodes[nest].unlocks.empty())
            findComponents(nest);
    }
    return m_components;
}

std::optional<int> WaitGraph::knotOf(const VisitorState &visitor) const
{
    if (visitor.activity != Activity::Blocked || isAlive(*visitor.nest))
        return std::nullopt;
    const int component = m_nodes[*visitor.nest].component;
    const auto closesCycle = [&](Holding holding) { return m_nodes[holding.nest].component == component; };
    if (std::ranges::none_of(visitor.held, closesCycle))
        return std::nullopt;
    // Components were numbered after all those that they unlock.
    return m_components - 1 - component;
}

void WaitGraph::revive(int nest)
{
    if (std::exchange(m_nodes[nest].isAlive, true))
        return;
    for (const auto &[unlocked, creatures] : m_nodes[nest].unlocks)
        revive(unlocked);
}

/// Tarjan's algorithm. Returns the earliest visit that `nest` leads back to.
int WaitGraph::findComponents(int nest)
{
    Node &node = m_nodes[nest];
    int earliest = node.visit = m_visits++;
    m_path.push_back(nest);
    for (const auto &[unlocked, creatures] : node.unlocks) {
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

} // namespace recreo::trainer
