#pragma once

#include "model/arcade/Random.h"
#include "model/trainer/folder/Pokedex.h"
#include "model/trainer/rush/Outlook.h"

namespace recreo::trainer {

/// The most trainers in a wave. Their symbols are the digits from 1.
constexpr int largestWave = 6;

/// A puzzle that can be cleared with no loss, but not by plain turn-taking. Waves count from 1.
Puzzle dealPuzzle(int wave, Random &random);
/// Its map and its trainers, in the puzzle's order.
Pokedex stagePuzzle(const Puzzle &puzzle, int wave, Random &random);

} // namespace recreo::trainer
