#pragma once

#include "model/candy/rules/Board.h"

namespace recreo::candy {

/// Exploding candies of one color that touch by a side, so an L, a T or a cross is one.
struct Explosion {
    Color color = Color::Yellow;
    std::vector<Cell> cells;
    Points points = 0;
};

/// How far a player has got in a level.
struct Standing {
    /// Bonuses included.
    Points score = 0;
    /// For each objective: explosions of its color so far, or the largest one. It is met at its `count`.
    std::vector<int> progress;

    friend bool operator==(const Standing &, const Standing &) = default;
};

/// Every line on the board explodes at once, then candies fall and gaps fill.
struct Wave {
    std::vector<Explosion> explosions;
    /// The objectives that it completed, by index.
    std::vector<int> completed;
    /// These two are as the wave left them.
    Board board;
    Standing standing;
};

/// All that one legal swap set off, in order.
struct Move {
    Swap swap;
    std::vector<Wave> waves;
    /// The board that replaced one with no legal swap.
    std::optional<Board> shuffled;
};

/// A whole game, move by move.
struct Transcript {
    Board deal;
    std::vector<Move> moves;
    bool won = false;
};

} // namespace recreo::candy
