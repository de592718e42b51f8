#pragma once

#include "model/breakout/rules/Run.h"
#include "view/breakout/art/Sprites.h"
#include "view/realtime/drawing/Particles.h"

namespace recreo::breakout {

/// Debris, trails, fireworks and floating scores, in the field's units.
class Flourishes {
public:
    explicit Flourishes(const Settings &settings);

    /// Call it after each step of the run.
    void follow(const Run &run);
    void clear() { m_particles.clear(); }
    void compose(realtime::Stage &stage, double blend) const { m_particles.compose(stage, blend); }

private:
    void show(const Event &event);
    void launchFirework();

    realtime::Particles m_particles;
    Random m_random;
    realtime::Steps m_time{};
    BrickSprites m_chips;
    Sprite m_spark = chipSprite(Qt::white, 1);
    Sprite m_trail = glowSprite({0x6f, 0xc8, 0xff, 150}, 3.5);
    Sprite m_blast = glowSprite({0xff, 0xc2, 0x55, 230}, 22);
};

} // namespace recreo::breakout
