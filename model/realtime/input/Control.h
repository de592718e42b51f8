#pragma once

#include "model/arcade/Pad.h"

#include <Qt>

#include <variant>

namespace recreo::realtime {

/// Saved controls hold these numbers: add to the end only.
enum class Mouse { Left, Right, Middle, Back, Forward, WheelUp, WheelDown };

/// One thing to press. A Qt::Key names a place: the one that has this key on a US keyboard.
using Control = std::variant<Qt::Key, Mouse, Pad>;

/// Esc and Start always pause, so no action can have them.
constexpr bool isPauseControl(Control control)
{
    return control == Control(Qt::Key_Escape) || control == Control(Pad::Start);
}

} // namespace recreo::realtime
