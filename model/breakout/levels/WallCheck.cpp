#include "model/breakout/levels/WallCheck.h"

namespace recreo::breakout {

Reach::Reach(const Wall &wall)
{
    std::vector<Cell> frontier;
    const auto enter = [&](Cell cell) {
        if (!Wall::contains(cell) || wall[cell] == Brick::Rock || includes(cell))
            return;
        m_reached[Wall::indexOf(cell)] = true;
        frontier.push_back(cell);
    };
    for (int column = 0; column < Wall::columns; ++column)
        enter({Wall::rows - 1, column});
    while (!frontier.empty()) {
        const auto [row, column] = frontier.back();
        frontier.pop_back();
        enter({row - 1, column});
        enter({row + 1, column});
        enter({row, column - 1});
        enter({row, column + 1});
    }
}

std::optional<WallFault> check(const Wall &wall)
{
    if (wall.count(Brick::Blue) == 0)
        return WallFault{WallFault::Cause::NoBlueBrick, {}};

    const Reach reach(wall);
    WallFault fault{WallFault::Cause::WalledOff, {}};
    for (const Cell cell : Wall::cells()) {
        if (wall[cell] == Brick::Blue && !reach.includes(cell))
            fault.cells.push_back(cell);
    }
    return fault.cells.empty() ? std::nullopt : std::optional(fault);
}

QString describe(const WallFault &fault, const Translator &translator)
{
    if (fault.cause == WallFault::Cause::NoBlueBrick)
        return translator.translate("WallFault", "Add at least one blue brick: a level is won by breaking them all.");
    const Cell first = fault.cells.front();
    return translator
        .translate("WallFault", "%n blue brick(s) walled off, at row %1, column %2. Open a way through the rock.",
                   nullptr, int(fault.cells.size()))
        .arg(first.row + 1)
        .arg(first.column + 1);
}

} // namespace recreo::breakout
