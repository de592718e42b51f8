#pragma once

namespace recreo {

/// A gamepad's buttons, and each direction of its sticks. Saved controls hold these numbers: add to the end only.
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

} // namespace recreo
