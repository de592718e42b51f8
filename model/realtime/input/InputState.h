#pragma once

#include "model/realtime/input/Bindings.h"

namespace recreo::realtime {

/// Gathers what the devices report between steps, and hands it out one InputFrame at a time.
/// A press counts for one step even if it was let go before that step came.
class InputState {
public:
    void setBindings(const Bindings &bindings);

    /// `strength` is 0 for a control that was let go.
    void set(Control control, double strength);
    /// Holds it, with no press.
    void keepHeld(Control control);
    /// For a button on the screen, which needs no binding.
    void setHeld(ActionId action, bool held);
    void movePointer(Vec2 place);
    /// Also forgets the presses that no step has seen.
    void releaseAll();

    InputFrame nextFrame();

private:
    struct BoundControl {
        Control control;
        ActionId action;
        double strength = 0;
    };

    InputFrame takePending();

    std::vector<BoundControl> m_controls;
    std::vector<ActionId> m_heldOnScreen;
    /// The presses and the pointer, since the last step.
    InputFrame m_pending;
};

} // namespace recreo::realtime
