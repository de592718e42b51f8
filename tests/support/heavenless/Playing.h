#pragma once

#include "tests/support/heavenless/Autopilot.h"

#include <chrono>

namespace recreo::heavenless {

inline const Content &shippedContent()
{
    static const Content content = Content::load();
    return content;
}

inline Story storyFrom(const Progress &progress, std::uint64_t seed = 1, Assist assist = {})
{
    return {shippedContent(), progress, difficultyWith(assist), seed};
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
    explicit Playthrough(const Progress &progress, Autopilot autopilot = Autopilot(), std::uint64_t firstSeed = 1,
                         Assist assists = {})
        : story(storyFrom(progress, firstSeed, assists)), pilot(std::move(autopilot)), seeds(firstSeed), assist(assists)
    {
    }

    /// Returns whether `isDone` came true within an hour of play.
    template <typename Predicate>
    bool playUntil(Predicate isDone)
    {
        while (!isDone(story) && length < std::chrono::hours(1)) {
            if (story.isLost())
                story = storyFrom(Progress(story.checkpoint()), seeds.next(), assist);
            story.step(pilot.decide(story));
            ++length;
            deaths += story.count(EventKind::Died);
            hits += story.count(EventKind::Hurt) + story.count(EventKind::Died);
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
    Random seeds;
    Assist assist;
    Steps length{};
    int deaths = 0;
    int hits = 0;
    std::vector<Progress> saves;
};

/// One entry for each whole run.
struct Tally {
    std::vector<double> minutes;
    std::vector<double> hits;
    std::vector<double> deaths;
};

/// Plays the story twice in each order of the sub-bosses.
inline Tally tallyRuns(const Skill &skill, Assist assist = {})
{
    Tally tally;
    Autopilot::Order order{FoeKind::Gossip, FoeKind::Archivist, FoeKind::Supervisor};
    for (std::uint64_t seed = 100; seed < 112; ++seed) {
        Playthrough run({}, Autopilot(skill, order), seed, assist);
        if (!run.finish())
            qFatal("The autopilot did not finish with seed %d", int(seed));
        tally.minutes.push_back(realtime::toSeconds(run.length) / 60);
        tally.hits.push_back(run.hits);
        tally.deaths.push_back(run.deaths);
        std::ranges::next_permutation(order);
    }
    return tally;
}

} // namespace recreo::heavenless
