#pragma once

#include "view/arcade/sound/Sound.h"

/// What menus sound like, in every game.
namespace recreo::sounds {

Sound click();
Sound confirm();
Sound refuse();
Tune lobbyTune();

} // namespace recreo::sounds
