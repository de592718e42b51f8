#pragma once

#include "model/heavenless/content/Room.h"
#include "view/heavenless/art/Paint.h"
#include "view/heavenless/solids/Space.h"
#include "view/realtime/drawing/Stage.h"

namespace recreo::heavenless {

/// A room's floor, far walls and daylight. It is painted in square pieces, and only those near the camera are kept.
class Backdrop {
public:
    Backdrop(const Room &room, Area area, Mood mood) : m_room(room), m_area(area), m_mood(mood) {}

    void compose(realtime::Stage &stage, const Box &visible);

private:
    const Room &m_room;
    Area m_area;
    Mood m_mood;
    SpriteCache<std::pair<int, int>> m_pieces;
    /// The pixels of new pieces that may still be painted.
    double m_allowance = 0;
};

/// The same number for a square every time, to vary what stands or lies there.
std::uint64_t seedOf(int column, int row);

} // namespace recreo::heavenless
