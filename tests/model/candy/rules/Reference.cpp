#include "rules/Reference.h"

#include <algorithm>
#include <set>

using namespace Qt::StringLiterals;

namespace recreo::candy::reference {
namespace {

bool has(const Board &board, Cell cell, Color color)
{
    return board.contains(cell) && board[cell] == color;
}

bool isInLine(const Board &board, Cell cell)
{
    const auto run = [&](int rowStep, int columnStep) {
        int length = 0;
        while (has(board, {cell.row + rowStep * (length + 1), cell.column + columnStep * (length + 1)}, board[cell]))
            ++length;
        return length;
    };
    return run(0, -1) + run(0, 1) >= 2 || run(-1, 0) + run(1, 0) >= 2;
}

std::multiset<Color> candiesOf(const Board &board)
{
    std::multiset<Color> candies;
    for (const Cell cell : cellsOf(board))
        candies.insert(board[cell]);
    return candies;
}

bool areSame(std::vector<Explosion> found, const std::vector<Explosion> &expected)
{
    std::ranges::sort(found, {}, &Explosion::cells);
    return std::ranges::equal(found, expected, [](const Explosion &a, const Explosion &b) {
        return a.color == b.color && a.cells == b.cells && a.points == b.points;
    });
}

bool fellInOrder(const Board &before, const std::vector<Explosion> &explosions, const Board &after)
{
    std::set<Cell> gone;
    for (const Explosion &explosion : explosions)
        gone.insert(explosion.cells.begin(), explosion.cells.end());
    for (int column = 0; column < before.columns(); ++column) {
        int landing = before.rows();
        for (int row = before.rows() - 1; row >= 0; --row) {
            if (!gone.contains({row, column}) && after[{--landing, column}] != before[{row, column}])
                return false;
        }
    }
    return true;
}

bool suits(const Level &level, const Board &board)
{
    return board.rows() == level.rows && board.columns() == level.columns &&
           std::ranges::all_of(cellsOf(board), [&](Cell cell) { return level.colors.contains(board[cell]); });
}

} // namespace

std::vector<Cell> cellsOf(const Board &board)
{
    std::vector<Cell> cells;
    cells.reserve(board.rows() * board.columns());
    for (int index = 0; index < board.rows() * board.columns(); ++index)
        cells.push_back({index / board.columns(), index % board.columns()});
    return cells;
}

Board swapped(Board board, Swap swap)
{
    std::swap(board[swap.from], board[swap.to]);
    return board;
}

std::vector<Explosion> explosions(const Board &board, int wave)
{
    std::set<Cell> left;
    for (const Cell cell : cellsOf(board)) {
        if (isInLine(board, cell))
            left.insert(cell);
    }
    std::vector<Explosion> found;
    while (!left.empty()) {
        std::vector<Cell> cells{left.extract(left.begin()).value()};
        const Color color = board[cells.front()];
        for (std::size_t next = 0; next < cells.size(); ++next) {
            const auto [row, column] = cells[next];
            for (const Cell side : {Cell{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}) {
                if (has(board, side, color) && left.erase(side) > 0)
                    cells.push_back(side);
            }
        }
        std::ranges::sort(cells);
        found.push_back({color, cells, 10 * std::ssize(cells) * (std::ssize(cells) - 1) * wave});
    }
    return found;
}

std::vector<Swap> legalSwaps(const Board &board)
{
    std::vector<Swap> swaps;
    for (const Cell from : cellsOf(board)) {
        for (const Cell to : {Cell{from.row, from.column + 1}, Cell{from.row + 1, from.column}}) {
            if (!board.contains(to))
                continue;
            const Board after = swapped(board, {from, to});
            if (isInLine(after, from) || isInLine(after, to))
                swaps.push_back({from, to});
        }
    }
    return swaps;
}

std::vector<int> score(const Level &level, const std::vector<Explosion> &explosions, Standing &standing)
{
    for (const Explosion &explosion : explosions)
        standing.score += explosion.points;
    std::vector<int> completed;
    for (int index = 0; index < std::ssize(level.objectives); ++index) {
        const Objective &objective = level.objectives[index];
        int &progress = standing.progress[index];
        const bool wasMet = progress >= objective.count;
        for (const Explosion &explosion : explosions) {
            if (explosion.color != objective.color)
                continue;
            const int size = int(explosion.cells.size());
            progress = objective.type == Objective::Type::Explosions ? progress + 1 : std::max(progress, size);
        }
        if (!wasMet && progress >= objective.count) {
            completed.push_back(index);
            standing.score += objective.bonus;
        }
    }
    return completed;
}

QString faultAtRest(const Level &level, const Board &board)
{
    if (!suits(level, board))
        return u"wrong size or colors"_s;
    if (!explosions(board, 1).empty())
        return u"a line is left"_s;
    return legalSwaps(board).empty() ? u"no legal swap"_s : QString();
}

QString replay(const Level &level, const Move &move, Board &board, Standing &standing)
{
    if (!move.swap.joinsNeighbors() || move.waves.empty())
        return u"illegal swap"_s;
    board = swapped(board, move.swap);
    int number = 0;
    for (const Wave &wave : move.waves) {
        const std::vector<Explosion> expected = explosions(board, ++number);
        if (expected.empty() || !areSame(wave.explosions, expected))
            return u"wrong explosions on "_s + board.letters().join(u'/');
        if (!suits(level, wave.board) || !fellInOrder(board, expected, wave.board))
            return u"wrong fall on "_s + board.letters().join(u'/');
        if (score(level, expected, standing) != wave.completed || standing != wave.standing)
            return u"wrong score or progress"_s;
        board = wave.board;
    }
    if (move.shuffled) {
        if (!explosions(board, 1).empty() || !legalSwaps(board).empty())
            return u"needless shuffle"_s;
        // Only a board too small or too poor to shuffle is dealt anew.
        if (level.rows * level.columns >= 25 && candiesOf(board) != candiesOf(*move.shuffled))
            return u"a shuffle changed the candies"_s;
        board = *move.shuffled;
    }
    return faultAtRest(level, board);
}

Level plainLevel(int rows, int columns, int colors, int moves)
{
    Level level{u"Plain"_s, rows, columns, {}, moves, 1, {}};
    for (int index = 0; index < colors; ++index)
        level.colors.set(allColors[index], true);
    return level;
}

Level anyLevel(int rows, int columns, int colors, int moves, Random &random)
{
    Level level = plainLevel(rows, columns, int(allColors.size()), moves);
    while (level.colors.size() > colors)
        level.colors.set(allColors[random.below(int(allColors.size()))], false);
    level.minScore = random.between(1, 200 * moves);
    for (const Color color : allColors) {
        if (level.colors.contains(color) && random.chance(0.4))
            level.objectives.push_back({Objective::Type::Explosions, color, random.between(1, 5), random.below(900)});
        if (level.colors.contains(color) && random.chance(0.3))
            level.objectives.push_back({Objective::Type::BigExplosion, color, random.between(4, 5), random.below(900)});
    }
    return level;
}

} // namespace recreo::candy::reference
