#pragma once

#include "tests/support/trainer/TestPokedex.h"

namespace recreo::test {

/// Fills a Pokedex with a map of twenty nests for every 200 trainers, who each want five creatures on three maps.
/// The stock is short enough for waits and deadlocks.
void addCrowd(const TestPokedex &folder, int trainers);

} // namespace recreo::test
