#pragma once

#include "model/heavenless/combat/Terrain.h"

namespace recreo::heavenless {

/// Anyone who walks.
struct Body {
    Vec2 position;
    Vec2 previous = position;
    /// A unit vector.
    Vec2 facing{0, 1};
    /// Metres so far, which time the footsteps.
    double walked = 0;

    bool isMoving() const { return position != previous; }
    Vec2 placeAt(double blend) const { return lerp(previous, position, blend); }
    void stand() { previous = position; }

    /// One step at `velocity`, in meters a second.
    void walk(Vec2 velocity, double radius, const Terrain &terrain)
    {
        stand();
        if (!velocity.isZero())
            position = terrain.slide(position, velocity * realtime::stepSeconds, radius);
        walked += distance(previous, position);
    }

    void face(Vec2 direction)
    {
        if (!direction.isZero())
            facing = direction.normalized();
    }
};

} // namespace recreo::heavenless
