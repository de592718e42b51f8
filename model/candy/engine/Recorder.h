#pragma once

#include "model/candy/engine/Engine.h"

namespace recreo::candy {

/// The engine's observer that writes down all that happens, for views and traces.
class Recorder {
public:
    /// The level must outlive it.
    explicit Recorder(const Level &level, const Tally &start = {}) : m_level(level), m_tally(start) {}

    void dealt(const Grid &grid) { m_game.deal = grid.board(); }
    void swapped(Swap swap) { m_game.moves.push_back({swap, {}, {}}); }
    void exploded(Color color, const Bitboard &cells, Points points);
    void refilled(const Grid &grid, const Tally &tally);
    void shuffled(const Grid &grid) { m_game.moves.back().shuffled = grid.board(); }

    Transcript take() { return std::move(m_game); }

private:
    const Level &m_level;
    Tally m_tally;
    std::vector<Explosion> m_explosions;
    Transcript m_game;
};

} // namespace recreo::candy
