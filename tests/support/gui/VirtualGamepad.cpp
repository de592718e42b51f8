#include "tests/support/gui/VirtualGamepad.h"

#include <QTest>

#include <map>

namespace recreo::test {
namespace {

constexpr int gamepadPatienceMs = 30'000;

SDL_GameControllerButton sdlButtonOf(Pad button)
{
    static const std::map<Pad, SDL_GameControllerButton> buttons{
        {Pad::A, SDL_CONTROLLER_BUTTON_A},
        {Pad::B, SDL_CONTROLLER_BUTTON_B},
        {Pad::X, SDL_CONTROLLER_BUTTON_X},
        {Pad::Y, SDL_CONTROLLER_BUTTON_Y},
        {Pad::Start, SDL_CONTROLLER_BUTTON_START},
        {Pad::LeftShoulder, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
        {Pad::RightShoulder, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
        {Pad::Up, SDL_CONTROLLER_BUTTON_DPAD_UP},
        {Pad::Down, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
        {Pad::Left, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
        {Pad::Right, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    };
    return buttons.at(button);
}

} // namespace

VirtualGamepad::VirtualGamepad(const Gamepads &gamepads) : m_gamepads(gamepads)
{
    if (!QTest::qWaitFor([] { return SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0; }, gamepadPatienceMs))
        qFatal("The program does not look for gamepads");
    m_device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                         SDL_CONTROLLER_BUTTON_MAX, 0);
    m_joystick = SDL_JoystickOpen(m_device);
}

VirtualGamepad::~VirtualGamepad()
{
    SDL_JoystickClose(m_joystick);
    SDL_JoystickDetachVirtual(m_device);
}

void VirtualGamepad::tap(Pad button)
{
    hold(button);
    release(button);
}

void VirtualGamepad::tilt(SDL_GameControllerAxis axis, Sint16 value)
{
    SDL_JoystickSetVirtualAxis(m_joystick, axis, value);
}

void VirtualGamepad::set(Pad button, bool isDown)
{
    SDL_JoystickSetVirtualButton(m_joystick, sdlButtonOf(button), isDown ? SDL_PRESSED : SDL_RELEASED);
    if (!QTest::qWaitFor([&] { return m_gamepads.isPushed(button) == isDown; }, gamepadPatienceMs))
        qFatal("The program does not read the gamepad");
}

} // namespace recreo::test
