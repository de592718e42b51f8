#pragma once

#include "model/arcade/Random.h"
#include "model/candy/rules/Move.h"

namespace recreo::candy {

/// One go at a level, from the deal to the last move. Its board always has a legal swap and no line.
class Attempt {
public:
    struct State {
        Level level;
        Board board;
        int movesLeft = 0;
        Standing standing;
        Random random;

        friend bool operator==(const State &, const State &) = default;
    };

    /// Deals a board. The level must be valid.
    Attempt(Level level, std::uint64_t seed);
    /// Empty if `state` is not one that play could have left.
    static std::optional<Attempt> resume(State state);

    const State &state() const { return m_state; }
    const Level &level() const { return m_state.level; }
    const Board &board() const { return m_state.board; }

    /// Changes nothing and returns nothing if the swap is not legal, or no moves are left.
    std::optional<Move> play(Swap swap);
    std::vector<Swap> legalSwaps() const;

    bool isOver() const { return m_state.movesLeft == 0; }
    /// Whether the minimum score and all objectives are met.
    bool isPassed() const;
    /// None until it is passed.
    int stars() const;

private:
    explicit Attempt(State state) : m_state(std::move(state)) {}

    State m_state;
};

} // namespace recreo::candy
