#pragma once

#include "model/arcade/Random.h"
#include "model/realtime/Pool.h"
#include "model/realtime/Steps.h"
#include "view/realtime/drawing/Stage.h"

#include <numbers>

namespace recreo {
class Settings;
}

namespace recreo::realtime {

/// Speeds are in units a second. Each particle gets from about half of `speed` and `seconds` up to all.
struct Burst {
    int count = 12;
    double speed = 100;
    double seconds = 0.5;
    Vec2 gravity{};
    /// The part of its speed that a particle loses in each step.
    double drag = 0;
    /// They leave within `spread` radians either side of the angle `heading`.
    double heading = 0;
    double spread = std::numbers::pi;
};

/// Sparks that fly and fade, and captions that rise and fade. With "reduce motion" there are no sparks, and captions
/// stand still. They have their own random numbers, and never affect the rules.
class Particles {
public:
    Particles(const Settings &settings, int capacity) : m_settings(settings), m_sparks(capacity) {}

    /// `sprite` must outlive the particles.
    void burst(const Sprite &sprite, Vec2 place, const Burst &burst);
    void caption(const QString &text, Vec2 place, const TextStyle &style, double seconds = 0.8);

    /// Call it once in each step of the game.
    void step();
    void clear();
    void compose(Stage &stage, double blend) const;

private:
    struct Spark {
        const Sprite *sprite = nullptr;
        Vec2 position;
        Vec2 velocity;
        Vec2 gravity;
        double drag = 0;
        Countdown life;
    };
    struct Caption {
        QString text;
        TextStyle style;
        Vec2 position;
        Countdown life;
    };

    static constexpr int maxCaptions = 64;

    const Settings &m_settings;
    Random m_random;
    Pool<Spark> m_sparks;
    Pool<Caption> m_captions{maxCaptions};
};

} // namespace recreo::realtime
