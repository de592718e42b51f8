#pragma once

#include "model/trainer/rules/Event.h"

#include <deque>
#include <unordered_map>

namespace recreo::trainer {

/// When each trainer ran, waited and was blocked.
class Timeline {
public:
    /// Past these, the oldest changes and milestones of a lane, and the lanes of trainers long gone, are forgotten.
    static constexpr std::size_t maxChanges = 2000;
    static constexpr std::size_t maxMilestones = 200;
    static constexpr std::size_t maxLanes = 20'000;

    /// It holds until the lane's next change. Silent also stands for being on no map.
    struct Change {
        Millis at;
        Activity activity;
    };

    /// It was in a deadlock, died, or won a medal.
    struct Milestone {
        Millis at;
        Event::Kind kind;

        friend bool operator==(Milestone, Milestone) = default;
    };

    struct Lane {
        TrainerId id;
        QString name;
        std::deque<Change> changes = {};
        std::deque<Milestone> milestones = {};
    };

    void add(const Event &event);
    /// Brings the lanes in line with a watched map, whose events may have gaps.
    void align(const MapSnapshot &map, Millis at);

    /// When the first lane began.
    Millis start() const { return m_start.value_or(Millis::zero()); }
    const std::deque<Lane> &lanes() const { return m_lanes; }

private:
    Lane &laneOf(TrainerId id, const QString &name);
    void change(Lane &lane, Change change);
    static void mark(Lane &lane, Milestone milestone);

    std::optional<Millis> m_start;
    std::deque<Lane> m_lanes;
    std::unordered_map<TrainerId, Lane *> m_index;
};

} // namespace recreo::trainer
