#include "model/candy/engine/Recorder.h"

namespace recreo::candy {

void Recorder::exploded(Color color, const Bitboard &cells, Points points)
{
    Explosion explosion{color, {}, points};
    cells.forEach([&](Cell cell) { explosion.cells.push_back(cell); });
    std::ranges::sort(explosion.cells);
    m_explosions.push_back(std::move(explosion));
}

void Recorder::refilled(const Grid &grid, const Tally &tally)
{
    Wave wave{std::exchange(m_explosions, {}), {}, grid.board(), tally.standing(m_level)};
    for (int index = 0; index < std::ssize(m_level.objectives); ++index) {
        if (tally.meets(m_level.objectives[index]) && !m_tally.meets(m_level.objectives[index]))
            wave.completed.push_back(index);
    }
    m_tally = tally;
    m_game.moves.back().waves.push_back(std::move(wave));
    m_game.won = tally.passes(m_level);
}

} // namespace recreo::candy
