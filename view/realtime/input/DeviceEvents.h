#pragma once

#include "model/realtime/input/Control.h"

#include <optional>

class QKeyEvent;

namespace recreo::realtime {

/// The key's place, whatever the keyboard's layout and the modifiers.
Qt::Key placeOf(const QKeyEvent &event);
/// What is printed on it, if the event tells.
Qt::Key capOf(const QKeyEvent &event);

std::optional<Mouse> controlOf(Qt::MouseButton button);

} // namespace recreo::realtime
