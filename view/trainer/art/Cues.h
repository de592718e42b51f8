#pragma once

#include "model/trainer/rules/Event.h"
#include "view/arcade/sound/Sound.h"

namespace recreo::trainer {

/// The sound of the weightiest of some events, if any has one.
std::optional<Sound> cueFor(const Journal &events);

} // namespace recreo::trainer
