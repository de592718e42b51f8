#include "view/realtime/input/Gamepads.h"

#include "model/realtime/Geometry.h"

#include <SDL.h>

#include <utility>

namespace recreo::realtime {
namespace {

using Strengths = std::array<double, padControlCount>;

constexpr double deadZone = 0.22;
constexpr double firmPush = 0.6;
constexpr double letUp = 0.3;

/// In the order of Pad.
constexpr std::array padButtons{
    SDL_CONTROLLER_BUTTON_A,
    SDL_CONTROLLER_BUTTON_B,
    SDL_CONTROLLER_BUTTON_X,
    SDL_CONTROLLER_BUTTON_Y,
    SDL_CONTROLLER_BUTTON_BACK,
    SDL_CONTROLLER_BUTTON_START,
    SDL_CONTROLLER_BUTTON_LEFTSTICK,
    SDL_CONTROLLER_BUTTON_RIGHTSTICK,
    SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    SDL_CONTROLLER_BUTTON_DPAD_UP,
    SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
};
static_assert(padButtons.size() == int(Pad::LeftTrigger));

double pastDeadZone(double tilt)
{
    return std::clamp((tilt - deadZone) / (1 - deadZone), 0.0, 1.0);
}

void readInto(Strengths &strengths, SDL_GameController *gamepad)
{
    const auto raise = [&](int index, double strength) { strengths[index] = std::max(strengths[index], strength); };
    const auto axis = [&](SDL_GameControllerAxis which) {
        return double(SDL_GameControllerGetAxis(gamepad, which)) / SDL_JOYSTICK_AXIS_MAX;
    };
    // A round dead zone keeps the stick's angle true.
    const auto readStick = [&](Pad leftwards, Vec2 raw) {
        const Vec2 tilt = raw.normalized() * pastDeadZone(raw.length());
        int index = int(leftwards);
        for (const double strength : {-tilt.x, tilt.x, -tilt.y, tilt.y})
            raise(index++, strength);
    };

    for (int index = 0; index < std::ssize(padButtons); ++index)
        raise(index, SDL_GameControllerGetButton(gamepad, padButtons[index]));
    raise(int(Pad::LeftTrigger), pastDeadZone(axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT)));
    raise(int(Pad::RightTrigger), pastDeadZone(axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT)));
    readStick(Pad::LeftStickLeft, {axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)});
    readStick(Pad::RightStickLeft, {axis(SDL_CONTROLLER_AXIS_RIGHTX), axis(SDL_CONTROLLER_AXIS_RIGHTY)});
}

bool startGamepadSupport()
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // SDL owns no window, so it never has the focus.
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        return false;
    // Nothing empties SDL's event queue.
    SDL_JoystickEventState(SDL_IGNORE);
    SDL_GameControllerEventState(SDL_IGNORE);
    return true;
}

} // namespace

Gamepads::~Gamepads()
{
    for (const int instance : m_instances)
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(instance));
    if (m_support == Support::Started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::poll()
{
    if (m_support == Support::NotStarted)
        m_support = startGamepadSupport() ? Support::Started : Support::Missing;
    if (m_support == Support::Missing)
        return;

    SDL_GameControllerUpdate();
    findGamepads();
    Strengths strengths{};
    for (const int instance : m_instances)
        readInto(strengths, SDL_GameControllerFromInstanceID(instance));

    const bool signalsPushes = !std::exchange(m_ignoresHeld, false);
    for (int index = 0; index < padControlCount; ++index) {
        const double strength = strengths[index];
        if (std::exchange(m_strengths[index], strength) == strength)
            continue;
        emit controlChanged(Pad(index), strength);
        const bool isPushed = strength > (m_isPushed[index] ? letUp : firmPush);
        if (!std::exchange(m_isPushed[index], isPushed) && isPushed && signalsPushes)
            emit pushed(Pad(index));
    }
}

void Gamepads::findGamepads()
{
    const auto closeIfGone = [](int instance) {
        SDL_GameController *gamepad = SDL_GameControllerFromInstanceID(instance);
        if (SDL_GameControllerGetAttached(gamepad))
            return false;
        SDL_GameControllerClose(gamepad);
        return true;
    };
    if (std::erase_if(m_instances, closeIfGone) > 0)
        emit disconnected();

    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        const int instance = SDL_JoystickGetDeviceInstanceID(device);
        if (std::ranges::count(m_instances, instance) == 0 && SDL_IsGameController(device) &&
            SDL_GameControllerOpen(device))
            m_instances.push_back(instance);
    }
}

} // namespace recreo::realtime
