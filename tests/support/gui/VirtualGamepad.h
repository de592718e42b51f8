#pragma once

#include "view/arcade/gamepad/Gamepads.h"

#include <SDL.h>

namespace recreo::test {

/// A gamepad that SDL takes for a real one. It is plugged in for as long as it lives, which the program must outlast.
class VirtualGamepad {
public:
    explicit VirtualGamepad(const Gamepads &gamepads);
    ~VirtualGamepad();
    VirtualGamepad(const VirtualGamepad &) = delete;
    VirtualGamepad &operator=(const VirtualGamepad &) = delete;

    // Each waits until the program has seen it. Only buttons can be held.
    void hold(Pad button) { set(button, true); }
    void release(Pad button) { set(button, false); }
    void tap(Pad button);

    void tilt(SDL_GameControllerAxis axis, Sint16 value);

private:
    void set(Pad button, bool isDown);

    const Gamepads &m_gamepads;
    int m_device = 0;
    SDL_Joystick *m_joystick = nullptr;
};

} // namespace recreo::test
