#pragma once

#include "model/candy/engine/Grid.h"

namespace recreo::candy::inline RECREO_INSTRUCTION_SET {

/// What the engine tells of a game as it goes. This one ignores it all, and so costs nothing.
struct Unobserved {
    void dealt(const Grid &) {}
    void swapped(Swap) {}
    void exploded(Color, const Bitboard &, Points) {}
    void refilled(const Grid &, const Tally &) {}
    void shuffled(const Grid &) {}
};

/// Makes a legal swap, then runs waves until no line is left.
template <typename Observer>
void cascade(Grid &grid, Swap swap, Supply &supply, Tally &tally, Observer &observer)
{
    grid.swap(swap);
    observer.swapped(swap);
    Bitboard lines = grid.lines();
    int wave = 0;
    do {
        ++wave;
        // Scoring branches unpredictably. With the fall before it, the CPU has that to get on with meanwhile.
        const Grid before = grid;
        grid.collapse(lines, supply);
        before.forEachExplosion(lines, [&](Color color, const Bitboard &cells, int size) {
            const Points points = explosionPoints(size, wave);
            tally.add(color, size, points);
            observer.exploded(color, cells, points);
        });
        observer.refilled(grid, tally);
        lines = grid.lines();
    } while (lines.any());
}

/// The rules of play, for people and bots alike. Between moves its grid has a legal swap and no line.
class Engine {
public:
    /// Deals a board.
    Engine(const Level &level, Random random) : m_grid(level), m_supply(level.colors.size(), random), m_random(random)
    {
        deal();
    }

    /// Goes on from a board that an engine left.
    Engine(const Level &level, const Board &board, const Tally &tally, Random random)
        : m_grid(level, board),
          m_swaps(m_grid.legalSwaps()),
          m_supply(level.colors.size(), random),
          m_tally(tally),
          m_random(random)
    {
    }

    const Grid &grid() const { return m_grid; }
    const SwapSet &legalSwaps() const { return m_swaps; }
    const Tally &tally() const { return m_tally; }

    /// The swap must be legal.
    template <typename Observer>
    void play(Swap swap, Observer &observer)
    {
        cascade(m_grid, swap, m_supply, m_tally, observer);
        if (!findSwaps()) [[unlikely]] {
            shuffle();
            observer.shuffled(m_grid);
        }
    }

private:
    bool findSwaps()
    {
        m_swaps = m_grid.legalSwaps();
        return m_swaps.any();
    }

    void deal()
    {
        do {
            for (Bitboard cells = m_grid.cells(); cells.any(); cells = m_grid.lines())
                m_grid.redraw(cells, m_supply);
        } while (!findSwaps());
    }

    void shuffle()
    {
        constexpr int maxShuffles = 100;
        for (int tries = 0; tries < maxShuffles; ++tries) {
            m_grid.shuffle(m_random);
            if (!m_grid.lines().any() && findSwaps())
                return;
        }
        deal();
    }

    Grid m_grid;
    SwapSet m_swaps;
    Supply m_supply;
    Tally m_tally;
    Random m_random;
};

} // namespace recreo::candy::inline RECREO_INSTRUCTION_SET
