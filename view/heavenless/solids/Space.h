#pragma once

#include "model/heavenless/combat/Action.h"
#include "model/heavenless/content/Vocabulary.h"

#include <QTransform>

namespace recreo::heavenless {

/// Metres. x and y are the floor's, and z is up.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    constexpr double dot(Vec3 other) const { return x * other.x + y * other.y + z * other.z; }
    constexpr Vec3 cross(Vec3 other) const
    {
        return {y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x};
    }
    Vec3 normalized() const { return *this * (1 / std::sqrt(dot(*this))); }

    constexpr Vec3 operator+(Vec3 other) const { return {x + other.x, y + other.y, z + other.z}; }
    constexpr Vec3 operator-(Vec3 other) const { return {x - other.x, y - other.y, z - other.z}; }
    constexpr Vec3 operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
};

/// `box`, with its sides moved out as far as `point`.
constexpr Box stretched(const Box &box, Vec2 point)
{
    return {std::min(box.left, point.x), std::min(box.top, point.y), std::max(box.right, point.x),
            std::max(box.bottom, point.y)};
}

/// An orthographic camera that looks from the room's south-east corner.
class Lens {
public:
    /// Logical units that one meter along x moves to the right.
    static constexpr double across = 40;

    /// `tilt` is the sine of the angle that it looks down at.
    explicit Lens(double tilt) : m_tilt(tilt), m_upright(std::sqrt(1 - tilt * tilt)) {}

    Vec2 project(Vec3 point) const
    {
        return Vec2{point.x - point.y, (point.x + point.y) * m_tilt - point.z * m_upright * std::numbers::sqrt2} *
               across;
    }
    Vec2 project(Vec2 place, double height) const { return project({place.x, place.y, height}); }
    /// The place whose point at `height` is seen at `point`.
    Vec2 unproject(Vec2 point, double height = 0) const
    {
        const Vec2 flat = (point - project({0, 0, height})) / across;
        return Vec2{flat.y / m_tilt + flat.x, flat.y / m_tilt - flat.x} / 2;
    }
    /// The unit vector towards the viewer.
    Vec3 eye() const { return {m_upright / std::numbers::sqrt2, m_upright / std::numbers::sqrt2, m_tilt}; }

    // With one of these, a QPainter draws in meters on that plane. On a wall, y is the height.
    QTransform onFloor() const { return onPlane({1, 0, 0}, {0, 1, 0}); }
    QTransform onNorthWall() const { return onPlane({1, 0, 0}, {0, 0, 1}); }
    QTransform onWestWall() const { return onPlane({0, 1, 0}, {0, 0, 1}); }

private:
    QTransform onPlane(Vec3 first, Vec3 second) const
    {
        return {project(first).x, project(first).y, project(second).x, project(second).y, 0, 0};
    }

    double m_tilt;
    double m_upright;
};

/// The one that play is seen through.
inline Lens playLens()
{
    return Lens(foreshortening);
}

/// Bullets, petals and Elisabeth's hit point are all drawn at this height, so that what seems to touch does.
constexpr double shotHeight = 0.75;

/// How Elisabeth sees the building.
enum class Mood { Ruined, Calm };

} // namespace recreo::heavenless
