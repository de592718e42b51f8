#pragma once

#include "model/candy/rules/Attempt.h"

/// The rules again, cell by cell and with no thought for speed, to check the engine against.
namespace recreo::candy::reference {

std::vector<Cell> cellsOf(const Board &board);
Board swapped(Board board, Swap swap);
/// Each with its cells in order, and ordered by their first cells.
std::vector<Explosion> explosions(const Board &board, int wave);
/// From the left or upper cell.
std::vector<Swap> legalSwaps(const Board &board);
/// Counts them, pays the bonuses that fall due, and returns the objectives that they complete.
std::vector<int> score(const Level &level, const std::vector<Explosion> &explosions, Standing &standing);

/// What is wrong with a board between moves. Empty if nothing is.
QString faultAtRest(const Level &level, const Board &board);
/// Replays a move, taking only the new candies from it, and says where it first breaks a rule. Empty if nowhere.
QString replay(const Level &level, const Move &move, Board &board, Standing &standing);

/// A level with the first `colors` colors and no objectives.
Level plainLevel(int rows, int columns, int colors, int moves);
/// A level with any of the colors, and objectives of both types.
Level anyLevel(int rows, int columns, int colors, int moves, Random &random);

} // namespace recreo::candy::reference
