#pragma once

#include "model/candy/rules/Move.h"

#include <QPointF>

namespace recreo::candy {

/// One stretch of a board's animation. Positions are in cells: x is the column and y the row.
struct Step {
    enum class Kind { Swap, Bounce, Nudge, Explode, Fall, Shuffle };

    /// A candy that does not sit still.
    struct Dancer {
        Color color = Color::Yellow;
        /// The cell of `board` that is drawn empty meanwhile.
        Cell cell;
        QPointF from;
        QPointF to;
    };

    struct Pose {
        QPointF position;
        double scale = 1;
    };

    Pose poseOf(const Dancer &dancer, double elapsed) const;

    Kind kind = Kind::Swap;
    double seconds = 0;
    Board board;
    std::vector<Dancer> dancers;
    /// Of the move's waves, for Explode and Fall.
    int wave = 0;
};

/// Whether it deserves a message and a louder pop.
inline bool isBig(const Explosion &explosion)
{
    return explosion.cells.size() > 3;
}

inline QPointF positionOf(Cell cell)
{
    return {double(cell.column), double(cell.row)};
}

/// All that happens on screen from `before` to the end of `move`. Later waves go faster.
std::vector<Step> choreograph(const Board &before, const Move &move);
/// Two candies that change places.
Step swapStep(const Board &board, Swap swap);
/// Two candies that lean toward each other and go back: all the way for Bounce, a little for Nudge.
Step feint(const Board &board, Swap swap, Step::Kind kind);

} // namespace recreo::candy
