#pragma once

#include "model/arcade/text/Translator.h"
#include "model/breakout/levels/Wall.h"

#include <bitset>
#include <vector>

namespace recreo::breakout {

/// The cells that a ball can get to: those with a side-to-side path from below the grid that meets no rock.
class Reach {
public:
    explicit Reach(const Wall &wall);

    bool includes(Cell cell) const { return m_reached[Wall::indexOf(cell)]; }

private:
    std::bitset<Wall::cellCount> m_reached;
};

/// Why a level could never be won.
struct WallFault {
    enum class Cause { NoBlueBrick, WalledOff };

    Cause cause = Cause::NoBlueBrick;
    /// The blue bricks out of reach.
    std::vector<Cell> cells;
};

std::optional<WallFault> check(const Wall &wall);
QString describe(const WallFault &fault, const Translator &translator);

} // namespace recreo::breakout
