#include "view/candy/map/Trail.h"

#include <algorithm>
#include <cmath>

namespace recreo::candy {
namespace {

constexpr int sideMargin = 108;
constexpr int topMargin = 112;
constexpr int leastGap = 150;
constexpr double turnReach = 108;

} // namespace

Trail::Trail(int width, int stopCount)
    : m_width(width),
      m_stopCount(stopCount),
      m_perRow(std::clamp((width - 2 * sideMargin) / leastGap + 1, 2, 7)),
      m_gap(std::max(1.0, double(width - 2 * sideMargin) / (m_perRow - 1)))
{
}

int Trail::height() const
{
    return 2 * topMargin + (m_stopCount - 1) / m_perRow * rowHeight;
}

int Trail::rowAt(int y) const
{
    return std::max(0, (y - topMargin + rowHeight / 2) / rowHeight);
}

QPointF Trail::centerOf(int place) const
{
    const int row = place / m_perRow;
    const int column = directionOf(place) > 0 ? place % m_perRow : m_perRow - 1 - place % m_perRow;
    const double sway = 17 * std::sin(column * 2.3 + row * 0.45);
    return {sideMargin + column * m_gap, topMargin + row * rowHeight + sway};
}

QPainterPath Trail::stretchFrom(int place) const
{
    const bool turns = directionOf(place) != directionOf(place + 1);
    const double reach = turns ? turnReach : m_gap / 2;
    const QPointF from = centerOf(place);
    const QPointF to = centerOf(place + 1);
    QPainterPath road(from);
    road.cubicTo(from + QPointF(directionOf(place) * reach, 0), to - QPointF(directionOf(place + 1) * reach, 0), to);
    return road;
}

int Trail::neighborOf(int place, int columns, int rows) const
{
    if (rows == 0)
        return place + columns * directionOf(place);
    return (place / m_perRow + rows) * m_perRow + m_perRow - 1 - place % m_perRow;
}

} // namespace recreo::candy
