#include "model/candy/rules/Attempt.h"

#include "model/candy/engine/Recorder.h"

#include <limits>

namespace recreo::candy {
namespace {

bool enginePlays(const Level &level)
{
    constexpr int minSide = 3;
    constexpr int minColors = 4;
    return std::min(level.rows, level.columns) >= minSide && std::max(level.rows, level.columns) <= Level::maxSide &&
           level.colors.size() >= minColors && std::ssize(level.objectives) <= Level::maxObjectives;
}

bool isAtRest(const Board &board, const Level &level)
{
    if (board.rows() != level.rows || board.columns() != level.columns)
        return false;
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            if (!level.colors.contains(board[{row, column}]))
                return false;
        }
    }
    const Grid grid(level, board);
    return !grid.lines().any() && grid.legalSwaps().any();
}

bool isReachable(const Standing &standing, const Level &level)
{
    // Far beyond any game, and with room to count on.
    const auto isCount = []<typename Number>(Number count) {
        return count >= 0 && count < std::numeric_limits<Number>::max() / 2;
    };
    return standing.progress.size() == level.objectives.size() && isCount(standing.score) &&
           std::ranges::all_of(standing.progress, isCount) && Tally(level, standing).standing(level) == standing;
}

} // namespace

Attempt::Attempt(Level level, std::uint64_t seed)
{
    m_state.random = Random(seed);
    m_state.board = Engine(level, Random(m_state.random.next())).grid().board();
    m_state.movesLeft = level.maxMoves;
    m_state.standing = Tally().standing(level);
    m_state.level = std::move(level);
}

std::optional<Attempt> Attempt::resume(State state)
{
    if (!enginePlays(state.level) || state.movesLeft < 0 || state.movesLeft > state.level.maxMoves ||
        !isAtRest(state.board, state.level) || !isReachable(state.standing, state.level))
        return std::nullopt;
    return Attempt(std::move(state));
}

std::optional<Move> Attempt::play(Swap swap)
{
    if (isOver() || !board().contains(swap.from) || !board().contains(swap.to) ||
        !Grid(level(), board()).legalSwaps().contains(swap))
        return std::nullopt;

    Engine engine(level(), board(), Tally(level(), m_state.standing), Random(m_state.random.next()));
    Recorder recorder(level(), engine.tally());
    engine.play(swap, recorder);
    m_state.board = engine.grid().board();
    m_state.standing = engine.tally().standing(level());
    --m_state.movesLeft;
    return std::move(recorder.take().moves.front());
}

std::vector<Swap> Attempt::legalSwaps() const
{
    std::vector<Swap> swaps;
    Grid(level(), board()).legalSwaps().forEach([&](Swap swap) { swaps.push_back(swap); });
    return swaps;
}

bool Attempt::isPassed() const
{
    return Tally(level(), m_state.standing).passes(level());
}

int Attempt::stars() const
{
    if (!isPassed())
        return 0;
    int stars = Level::maxStars;
    while (m_state.standing.score < level().scoreForStars(stars))
        --stars;
    return stars;
}

} // namespace recreo::candy
