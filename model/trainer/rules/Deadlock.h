#pragma once

#include "model/trainer/rules/MapSnapshot.h"

namespace recreo::trainer {

/// The record of one deadlock: the tables as the check found them, and the battle that broke it.
struct Deadlock {
    /// Enough to explain it, however crowded the map.
    static constexpr std::size_t maxBystanders = 24;

    struct Bystander {
        VisitorState state;
        /// It waits behind a deadlock, but is on no cycle.
        bool isStarving = false;
    };

    QString map = {};
    Millis at = {};
    std::vector<NestState> nests = {};
    /// Those on the cycle, in the order of entering the map.
    std::vector<VisitorState> members = {};
    /// Others that hold or await a creature.
    std::vector<Bystander> bystanders = {};
    /// Empty on a map without battles.
    std::vector<Bout> bouts = {};

    QString victim() const { return bouts.empty() ? QString() : bouts.back().loser().trainer; }

    QStringList memberNames() const
    {
        QStringList names;
        for (const VisitorState &member : members)
            names << member.name;
        return names;
    }
};

} // namespace recreo::trainer
