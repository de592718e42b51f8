#pragma once

#include "model/turret/Session.h"

namespace recreo {
class Audio;
}

namespace recreo::turret {

/// Plays what the session's last step sounds like, and keeps the music in step with the run.
void playStep(Audio &audio, const Session &session);

} // namespace recreo::turret
