#pragma once

#include "model/heavenless/combat/Bullets.h"

namespace recreo::heavenless {

/// How well the autopilot plays. The two that err are guesses at people, not measurements of any.
struct Skill {
    /// It looks this often, and acts on each look only at the next, so it reacts in one to two of these.
    Steps glance;
    /// How many of the nearest bullets it can keep in mind.
    int attention = Bullets::capacity;
    /// The most that it is wrong about where a bullet is, in meters.
    double misjudgement = 0;
    /// The most that its aim is off, in radians.
    double aimError = 0;
    /// How often it thinks of a dash when it cannot walk clear.
    double dashChance = 1;
    /// Whether it goes to look at every object and talk to everyone.
    bool explores = false;
    /// Zero to turn each line as soon as it can.
    double wordsPerMinute = 0;
};

namespace skills {

constexpr Skill expert{.glance = realtime::toSteps(0.1)};

constexpr Skill practiced{.glance = realtime::toSteps(0.17),
                          .attention = 16,
                          .misjudgement = 0.15,
                          .aimError = 0.1,
                          .dashChance = 0.6,
                          .wordsPerMinute = 240};

constexpr Skill newcomer{.glance = realtime::toSteps(0.25),
                         .attention = 8,
                         .misjudgement = 0.3,
                         .aimError = 0.2,
                         .dashChance = 0.3,
                         .explores = true,
                         .wordsPerMinute = 200};

} // namespace skills
} // namespace recreo::heavenless
