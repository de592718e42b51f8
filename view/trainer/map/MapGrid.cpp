#include "view/trainer/map/MapGrid.h"

#include <cmath>

namespace recreo::trainer {
namespace {

constexpr double roomyCell = 24;

} // namespace

MapGrid MapGrid::fit(const std::vector<NestState> &nests, QSize canvas, Axes axes)
{
    constexpr double largestCell = 96;
    constexpr double rim = 26; // For the sprites and labels of the outer cells.
    Position last{5, 3};
    for (const NestState &nest : nests)
        last = {std::max(last.x, nest.position.x), std::max(last.y, nest.position.y)};

    const double band = axes == Axes::Numbered ? axisBand : 0;
    const double widest = (canvas.width() - band - rim) / (last.x + 1);
    const double side = std::min({widest, (canvas.height() - band - rim) / (last.y + 1), largestCell});
    const double sprite = std::round(std::clamp(side * 1.25, 24.0, 76.0));
    const double inset = axes == Axes::Numbered ? band + std::max(0.0, (sprite - side) / 2 - 6) : 0;
    // A tall map would huddle at the left, so its small cells take up some of the spare width.
    const double width = std::max(side, std::min({widest, 2 * side, 1.5 * roomyCell}));
    return {canvas, axes, {inset, inset}, {width, side}, sprite};
}

bool MapGrid::isRoomy() const
{
    return cell.height() >= roomyCell;
}

} // namespace recreo::trainer
