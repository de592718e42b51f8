#pragma once

#include "model/heavenless/story/Story.h"

namespace recreo::heavenless {

/// Plays the story with a player's inputs, knowing only what the screen shows. It proves that the game can be won.
class Autopilot {
public:
    /// It takes on the sub-bosses in that order, and can change its course once in each `reaction`.
    explicit Autopilot(std::vector<FoeKind> order = {FoeKind::Gossip, FoeKind::Archivist, FoeKind::Supervisor},
                       Steps reaction = realtime::toSteps(0.1))
        : m_order(std::move(order)), m_reaction(reaction)
    {
    }

    realtime::InputFrame decide(const Story &story);

private:
    Vec2 goalIn(const Story &story) const;
    Vec2 wish(const Story &story, const Foe *target);
    void dodge(const Story &story, Vec2 wish);

    std::vector<FoeKind> m_order;
    Steps m_reaction;
    Paths m_paths;
    std::vector<Bullet> m_threats;
    Vec2 m_heading;
    bool m_wantsDash = false;
};

} // namespace recreo::heavenless
