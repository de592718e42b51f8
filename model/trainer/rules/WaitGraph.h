#pragma once

#include "model/trainer/rules/MapSnapshot.h"

#include <map>

namespace recreo::trainer {

/// Finds who can never go on. A nest may hold several creatures, so a cycle alone proves nothing.
///
/// A nest is alive if it has a creature, or if one of its holders is not blocked or waits at a nest that is alive:
/// that creature comes back, and then serves every waiter in turn. Deadlocks are the cycles among the other nests.
/// It keeps counts as trainers block and go on, so a search takes no longer in a crowd.
class WaitGraph {
public:
    explicit WaitGraph(const std::vector<NestPlan> &nests);

    void addWaiter(const VisitorState &waiter) { count(waiter, 1); }
    /// With the nest and the holdings that it was added with.
    void removeWaiter(const VisitorState &waiter) { count(waiter, -1); }

    /// Returns how many knots there are. A knot is a set of nests that are not alive, and that all unlock each other.
    int search();

    // As of the last search.
    bool isAlive(int nest) const { return m_nodes[nest].isAlive; }
    /// The knot in which it closes a cycle, if any. A knot waits only for those of a lower number.
    std::optional<int> knotOf(const VisitorState &visitor) const;

private:
    static constexpr int unset = -1;

    struct Node {
        /// Its creatures, less those that blocked trainers hold.
        int loose = 0;
        /// The nests that would get creatures back once this one served its waiters, and how many.
        std::map<int, int> unlocks = {};
        bool isAlive = false;
        int visit = unset;
        int component = unset;
    };

    void count(const VisitorState &waiter, int change);
    void revive(int nest);
    int findComponents(int nest);

    std::vector<Node> m_nodes;
    std::vector<int> m_path;
    int m_visits = 0;
    int m_components = 0;
};

} // namespace recreo::trainer
