#pragma once

#include "tests/support/trainer/TestPokedex.h"

namespace recreo::test {

/// Fills a Pokedex with five maps of twenty nests, and trainers that each want five creatures on three of them.
/// The stock grows with the crowd, but is short enough for waits and deadlocks.
void addCrowd(const TestPokedex &folder, int trainers);

} // namespace recreo::test
