#pragma once

#include "model/heavenless/content/Room.h"

#include <cstdint>

namespace recreo::heavenless {

/// What blocks bodies and shots in a room just now. All beyond its edges does.
class Terrain {
public:
    explicit Terrain(const Room &room);

    const Room &room() const { return *m_room; }
    bool areGatesShut() const { return m_areGatesShut; }
    void setGatesShut(bool areShut);

    bool isSolid(int column, int row) const
    {
        return column < 0 || row < 0 || column >= m_room->width || row >= m_room->depth ||
               m_solid[row * m_room->width + column] != 0;
    }
    bool isSolid(Vec2 point) const { return point.x < 0 || point.y < 0 || isSolid(int(point.x), int(point.y)); }

    /// Where a round body ends up, sliding along what it meets. `motion` must be shorter than `radius`.
    Vec2 slide(Vec2 from, Vec2 motion, double radius) const;
    /// Whether a shot could fly from one to the other.
    bool isClear(Vec2 from, Vec2 to) const;

private:
    const Room *m_room;
    bool m_areGatesShut = false;
    std::vector<std::uint8_t> m_solid;
};

} // namespace recreo::heavenless
