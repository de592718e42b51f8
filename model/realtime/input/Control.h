#pragma once

#include <Qt>

#include <variant>

namespace recreo::realtime {

// Saved controls hold these numbers: add to the end only.

enum class Mouse { Left, Right, Middle, Back, Forward, WheelUp, WheelDown };

/// A gamepad's buttons, and each direction of its sticks.
enum class Pad {
    A,
    B,
    X,
    Y,
    Back,
    Start,
    LeftStickPress,
    RightStickPress,
    LeftShoulder,
    RightShoulder,
    Up,
    Down,
    Left,
    Right,
    LeftTrigger,
    RightTrigger,
    LeftStickLeft,
    LeftStickRight,
    LeftStickUp,
    LeftStickDown,
    RightStickLeft,
    RightStickRight,
    RightStickUp,
    RightStickDown,
};
constexpr int padControlCount = int(Pad::RightStickDown) + 1;

/// One thing to press. A Qt::Key names a place: the one that has this key on a US keyboard.
using Control = std::variant<Qt::Key, Mouse, Pad>;

/// Esc and Start always pause, so no action can have them.
constexpr bool isPauseControl(Control control)
{
    return control == Control(Qt::Key_Escape) || control == Control(Pad::Start);
}

} // namespace recreo::realtime
