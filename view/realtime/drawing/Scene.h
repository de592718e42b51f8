#pragma once

#include "model/realtime/input/InputFrame.h"
#include "view/realtime/drawing/Stage.h"

namespace recreo::realtime {

/// How one game looks.
class Scene {
public:
    virtual ~Scene() = default;

    /// Asked for each frame. It is letterboxed in the window, whose size is given for a scene that adapts its shape.
    virtual Vec2 logicalSize(QSize window) const = 0;
    /// Lists the whole frame. Moving things go `blend` of the way from their previous place to their present one.
    virtual void compose(Stage &stage, Vec2 size, double blend) = 0;

    /// Under everything, and in the letterbox.
    virtual QColor ground() const { return Qt::black; }
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }
    /// Where on the scene the pause button sits. It takes 56 by 56 pixels.
    virtual Qt::Alignment pauseButtonPlace() const { return Qt::AlignTop | Qt::AlignRight; }

    /// The action of a button that the scene draws at `place`. A click or a touch there holds it, and does not aim.
    virtual std::optional<ActionId> buttonAt(Vec2 /*place*/) const { return std::nullopt; }
    /// What a finger holds anywhere else, as it moves the pointer.
    virtual std::optional<ActionId> touchAction() const { return std::nullopt; }
};

} // namespace recreo::realtime
