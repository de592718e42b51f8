#pragma once

#include "view/arcade/sound/Sound.h"

/// Most of them turn on one falling lullaby, which only the last plays in the major.
namespace recreo::heavenless::music {

Tune lullaby();
Tune lobby();
Tune office();
Tune suite();
Tune subBoss();
Tune david();
Tune daylight();

} // namespace recreo::heavenless::music
