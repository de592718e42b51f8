#include "model/heavenless/combat/Terrain.h"

namespace recreo::heavenless {

Terrain::Terrain(const Room &room) : m_room(&room), m_solid(room.tiles.size())
{
    setGatesShut(false);
}

void Terrain::setGatesShut(bool areShut)
{
    m_areGatesShut = areShut;
    std::ranges::transform(m_room->tiles, m_solid.begin(),
                           [=](Tile tile) { return tile == Tile::Gate ? areShut : !isWalkable(tile); });
}

Vec2 Terrain::slide(Vec2 from, Vec2 motion, double radius) const
{
    Vec2 place = from + motion;
    // Sides come before corners, or the seam between two squares would catch a body that slides along them.
    constexpr std::pair<int, int> neighbors[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    for (const auto &[across, down] : neighbors) {
        const int column = int(from.x) + across;
        const int row = int(from.y) + down;
        if (!isSolid(column, row))
            continue;
        const Vec2 nearest = Box{double(column), double(row), column + 1.0, row + 1.0}.nearestTo(place);
        if ((place - nearest).lengthSquared() < radius * radius)
            place = nearest + (place - nearest).normalized() * radius;
    }
    return place;
}

bool Terrain::isClear(Vec2 from, Vec2 to) const
{
    constexpr double samplesPerMetre = 6;
    const int samples = int(distance(from, to) * samplesPerMetre) + 1;
    for (int sample = 1; sample < samples; ++sample) {
        if (isSolid(lerp(from, to, double(sample) / samples)))
            return false;
    }
    return true;
}

} // namespace recreo::heavenless
