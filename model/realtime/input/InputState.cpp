#include "model/realtime/input/InputState.h"

#include <utility>

namespace recreo::realtime {

void InputState::setBindings(const Bindings &bindings)
{
    m_controls.clear();
    for (const Binding &binding : bindings.all()) {
        for (const Control control : binding.controls)
            m_controls.push_back({control, binding.action});
    }
}

void InputState::set(Control control, double strength)
{
    const auto bound = std::ranges::find(m_controls, control, &BoundControl::control);
    if (bound == m_controls.end())
        return;
    if (bound->strength == 0 && strength > 0)
        m_pending.press(bound->action, strength);
    bound->strength = strength;
}

void InputState::keepHeld(Control control)
{
    if (const auto bound = std::ranges::find(m_controls, control, &BoundControl::control); bound != m_controls.end())
        bound->strength = 1;
}

void InputState::setHeld(ActionId action, bool held)
{
    std::erase(m_heldOnScreen, action);
    if (held) {
        m_heldOnScreen.push_back(action);
        m_pending.press(action);
    }
}

void InputState::movePointer(Vec2 place)
{
    m_pending.pointAt(place);
}

void InputState::releaseAll()
{
    for (BoundControl &bound : m_controls)
        bound.strength = 0;
    m_heldOnScreen.clear();
    takePending();
}

InputFrame InputState::nextFrame()
{
    InputFrame frame = takePending();
    for (const BoundControl &bound : m_controls)
        frame.hold(bound.action, std::max(bound.strength, frame.strength(bound.action)));
    for (const ActionId action : m_heldOnScreen)
        frame.hold(action);
    return frame;
}

InputFrame InputState::takePending()
{
    return std::exchange(m_pending, InputFrame().pointAt(m_pending.pointer(), false));
}

} // namespace recreo::realtime
