#include "model/heavenless/combat/Paths.h"

namespace recreo::heavenless {

void Paths::leadTo(Vec2 goal, const Terrain &terrain)
{
    const bool isKnown = m_room == &terrain.room() && m_areGatesShut == terrain.areGatesShut() &&
                         int(goal.x) == int(m_goal.x) && int(goal.y) == int(m_goal.y);
    m_goal = goal;
    if (isKnown)
        return;
    m_room = &terrain.room();
    m_areGatesShut = terrain.areGatesShut();
    m_steps.assign(m_room->tiles.size(), unreachable);
    m_queue.clear();
    m_queue.reserve(m_steps.size());

    const int width = m_room->width;
    const auto visit = [&](int column, int row, int steps) {
        if (terrain.isSolid(column, row) || m_steps[row * width + column] != unreachable)
            return;
        m_steps[row * width + column] = steps;
        m_queue.push_back(row * width + column);
    };
    visit(std::min(int(goal.x), width - 1), std::min(int(goal.y), m_room->depth - 1), 0);
    std::size_t next = 0;
    while (next < m_queue.size()) {
        const int square = m_queue[next++];
        for (const int side : {-1, 1}) {
            visit(square % width + side, square / width, m_steps[square] + 1);
            visit(square % width, square / width + side, m_steps[square] + 1);
        }
    }
}

Vec2 Paths::headingFrom(Vec2 from) const
{
    const int column = int(from.x);
    const int row = int(from.y);
    int fewest = stepsFrom(column, row);
    Vec2 next = fewest == 0 ? m_goal : from;
    for (int across = column - 1; across <= column + 1; ++across) {
        for (int down = row - 1; down <= row + 1; ++down) {
            const bool cutsCorner = stepsFrom(across, row) == unreachable || stepsFrom(column, down) == unreachable;
            if (!cutsCorner && stepsFrom(across, down) < fewest) {
                fewest = stepsFrom(across, down);
                next = {across + 0.5, down + 0.5};
            }
        }
    }
    return (next - from).normalized();
}

int Paths::stepsFrom(int column, int row) const
{
    const bool isInside = column >= 0 && row >= 0 && column < m_room->width && row < m_room->depth;
    return isInside ? m_steps[row * m_room->width + column] : unreachable;
}

} // namespace recreo::heavenless
