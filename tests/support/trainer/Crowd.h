#pragma once

#include "tests/support/trainer/TestPokedex.h"

namespace recreo::test {

/// Fills a Pokedex with maps of twenty nests, and trainers who each want five creatures on three maps.
/// A nest has a creature for every ten trainers that start on its map, which is short enough for deadlocks.
void addCrowd(const TestPokedex &folder, int trainers, int maps);

} // namespace recreo::test
