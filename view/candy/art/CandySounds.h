#pragma once

#include "view/arcade/sound/Sound.h"

namespace recreo::candy::sounds {

Sound swap();
/// Each wave of a cascade pops a step higher.
Sound pop(int wave, bool isBig);
Sound objective();
Sound shuffle();
Sound passed();
Sound failed();
Sound fanfare();
Tune tune();

} // namespace recreo::candy::sounds
