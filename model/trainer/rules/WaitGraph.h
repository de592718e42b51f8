#pragma once

#include "model/trainer/rules/MapSnapshot.h"

#include <span>

namespace recreo::trainer {

/// Finds who can never go on. A nest may hold several creatures, so a cycle alone proves nothing.
///
/// A nest is alive if it has a creature, or if one of its holders is not blocked or waits at a nest that is alive:
/// that creature comes back, and then serves every waiter in turn. Deadlocks are the cycles among the other nests.
class WaitGraph {
public:
    /// `holders` are the trainers that hold a creature, and `stock` is what each nest has left.
    WaitGraph(std::span<const VisitorState *const> holders, std::span<const int> stock);

    bool isAlive(int nest) const { return m_nodes[nest].isAlive; }
    /// Each keeps the order of `holders`. The first waits for no other, so it is the one to break.
    const std::vector<std::vector<const VisitorState *>> &deadlocks() const { return m_deadlocks; }

private:
    static constexpr int unset = -1;

    struct Node {
        /// The nests that would get a creature back once this one served its waiters.
        std::vector<int> unlocks;
        bool isAlive = false;
        int visit = unset;
        int component = unset;
    };

    void revive(int nest);
    int findComponents(int nest);
    void groupByComponent(std::span<const VisitorState *const> holders);

    std::vector<Node> m_nodes;
    std::vector<int> m_path;
    int m_visits = 0;
    int m_components = 0;
    std::vector<std::vector<const VisitorState *>> m_deadlocks;
};

} // namespace recreo::trainer
