#pragma once

#include "view/arcade/gamepad/Gamepads.h"

#include <QTimer>

namespace recreo {

/// Lets a gamepad work any screen or dialog, as the keyboard does. While Recreo is not in front, it does nothing.
class PadKeys {
public:
    explicit PadKeys(const Gamepads &gamepads);

    /// A direction repeats for as long as it is held.
    void push(Pad control);

private:
    QTimer m_repeat;
    Pad m_repeated = Pad::Up;
};

} // namespace recreo
