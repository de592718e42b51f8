#pragma once

#include <QString>

#include <cstdlib>

namespace recreo::trainer {

/// A cell of a map.
struct Position {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Position, Position) = default;
};

/// Both axes run from 0 to one less than this.
constexpr int areaSize = 100;
constexpr Position entrance{1, 1};

constexpr bool isInArea(Position cell)
{
    return cell.x >= 0 && cell.x < areaSize && cell.y >= 0 && cell.y < areaSize;
}

/// In steps, since nobody moves diagonally.
inline int distance(Position from, Position to)
{
    return std::abs(from.x - to.x) + std::abs(from.y - to.y);
}

/// As metadata files write it.
inline QString textOf(Position cell)
{
    return QString::number(cell.x) + u';' + QString::number(cell.y);
}

} // namespace recreo::trainer
