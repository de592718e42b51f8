#pragma once

#include "tests/support/heavenless/Autopilot.h"

#include <chrono>

namespace recreo::heavenless {

inline const Content &shippedContent()
{
    static const Content content = Content::load();
    return content;
}

inline Story storyFrom(const Progress &progress, std::uint64_t seed = 1)
{
    return {shippedContent(), progress, difficultyWith({}), seed};
}

/// A save from the open office with that many pins, and no scene due.
inline Progress officeWith(int pins)
{
    Progress progress;
    progress.area = Area::Office;
    progress.lesson = Lesson::Done;
    for (int pin = 0; pin < pins; ++pin)
        progress.beaten.insert(FoeKind(int(FoeKind::Gossip) + pin));
    progress.collected = progress.beaten;
    while (const std::optional<SceneId> due = progress.dueScene())
        progress.seen.insert(*due);
    return progress;
}

/// A save from which walking north starts the fight with David.
inline Progress beforeDavid()
{
    Progress progress = officeWith(pinCount);
    progress.area = Area::Suite;
    return progress;
}

/// The autopilot at the controls. When it dies it tries again from the checkpoint, as a player would.
struct Playthrough {
    explicit Playthrough(const Progress &progress, Autopilot autopilot = Autopilot(), std::uint64_t seed = 1)
        : story(storyFrom(progress, seed)), pilot(std::move(autopilot))
    {
    }

    /// Returns whether `isDone` came true within an hour of play.
    template <typename Predicate>
    bool playUntil(Predicate isDone)
    {
        while (!isDone(story) && length < std::chrono::hours(1)) {
            if (story.isLost())
                story = storyFrom(Progress(story.checkpoint()), ++deaths);
            story.step(pilot.decide(story));
            ++length;
            hits += story.count(EventKind::Hurt);
            if (story.happened(EventKind::Saved))
                saves.push_back(story.checkpoint());
        }
        return isDone(story);
    }

    bool finish()
    {
        return playUntil([](const Story &now) { return now.progress().isFinished(); });
    }

    Story story;
    Autopilot pilot;
    Steps length{};
    int deaths = 0;
    int hits = 0;
    std::vector<Progress> saves;
};

} // namespace recreo::heavenless
