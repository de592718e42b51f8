#include "model/realtime/Collision.h"

namespace recreo::realtime {
namespace {

/// When, and through which side, a moving point first lies in `box`.
std::optional<Contact> enter(Vec2 start, Vec2 motion, const Box &box)
{
    Contact entry;
    double exit = 1;
    const auto clip = [&](double from, double travel, double low, double high, Vec2 axis) {
        if (travel == 0)
            return from > low && from < high;
        const double near = ((travel > 0 ? low : high) - from) / travel;
        if (near >= entry.time)
            entry = {near, travel > 0 ? -axis : axis};
        exit = std::min(exit, ((travel > 0 ? high : low) - from) / travel);
        return entry.time <= exit;
    };
    if (clip(start.x, motion.x, box.left, box.right, {1, 0}) && clip(start.y, motion.y, box.top, box.bottom, {0, 1}))
        return entry;
    return std::nullopt;
}

/// The shortest way out for a point that is in `box`.
Vec2 wayOut(Vec2 point, const Box &box)
{
    const Vec2 offset = point - box.center();
    if (box.width() / 2 - std::abs(offset.x) < box.height() / 2 - std::abs(offset.y))
        return {std::copysign(1.0, offset.x), 0};
    return {0, std::copysign(1.0, offset.y)};
}

std::optional<Contact> ifInwards(Vec2 motion, Contact contact)
{
    return motion.dot(contact.normal) < 0 ? std::optional(contact) : std::nullopt;
}

} // namespace

std::optional<Contact> sweep(const Circle &mover, Vec2 motion, const Circle &obstacle)
{
    const Vec2 offset = mover.center - obstacle.center;
    const double approach = -offset.dot(motion);
    if (approach <= 0)
        return std::nullopt;

    const double reach = mover.radius + obstacle.radius;
    const double discriminant = approach * approach - motion.lengthSquared() * (offset.lengthSquared() - reach * reach);
    if (discriminant <= 0)
        return std::nullopt;

    const double time = std::max(0.0, (approach - std::sqrt(discriminant)) / motion.lengthSquared());
    if (time > 1)
        return std::nullopt;
    return Contact{time, (offset + motion * time).normalized()};
}

std::optional<Contact> sweep(const Circle &mover, Vec2 motion, const Box &obstacle)
{
    const auto entry = enter(mover.center, motion, obstacle.grown(mover.radius));
    if (!entry)
        return std::nullopt;

    // The grown box has square corners where the true outline is round.
    const Vec2 point = mover.center + motion * entry->time;
    const Vec2 nearest = obstacle.nearestTo(point);
    if (nearest.x != point.x && nearest.y != point.y)
        return sweep(mover, motion, Circle{nearest, 0});
    if (!entry->normal.isZero())
        return entry;
    return ifInwards(motion, {0, nearest == point ? wayOut(point, obstacle) : (point - nearest).normalized()});
}

} // namespace recreo::realtime
