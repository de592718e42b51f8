#pragma once

#include "model/realtime/input/InputFrame.h"
#include "model/turret/Enemy.h"

#include <span>

namespace recreo::turret {

/// The shortest turn, in radians, from one direction to another.
double turnBetween(Vec2 from, Vec2 to);

/// Where the barrel points. It follows a pointer exactly. Arrows and sticks swing it, slowly at first so that a tap
/// trims it, and settle on the nearest enemy in about their direction, since arrows alone give only eight.
class Aim {
public:
    /// The pointer of `input` must be measured from the turret.
    void steer(const realtime::InputFrame &input, std::span<const Enemy> enemies);

    /// A unit vector.
    Vec2 direction() const { return m_direction; }

private:
    Vec2 m_direction = towards(Side::Top);
    /// In radians a second.
    double m_swingSpeed = 0;
};

} // namespace recreo::turret
