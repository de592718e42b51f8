#pragma once

#include "model/trainer/rules/Event.h"

#include <deque>
#include <unordered_map>

namespace recreo::trainer {

/// When each trainer ran, waited and was blocked.
class Timeline {
public:
    /// Past these, the oldest changes of a lane and the lanes of trainers long gone are forgotten.
    static constexpr std::size_t maxChanges = 2000;
    static constexpr std::size_t maxLanes = 20'000;

    /// It holds until the lane's next change. Silent also stands for being on no map.
    struct Change {
        Millis at;
        Activity activity;
    };

    struct Lane {
        TrainerId id;
        QString name;
        std::deque<Change> changes = {};
        /// When it was in a deadlock, died, or won a medal.
        std::vector<std::pair<Millis, Event::Kind>> milestones = {};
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

    std::optional<Millis> m_start;
    std::deque<Lane> m_lanes;
    std::unordered_map<TrainerId, Lane *> m_index;
};

} // namespace recreo::trainer
