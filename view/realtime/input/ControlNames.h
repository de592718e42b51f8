#pragma once

#include "model/realtime/input/Bindings.h"
#include "model/realtime/input/KeyCaps.h"

#include <QCoreApplication>

#include <vector>

namespace recreo::realtime {

enum class Device { KeyboardAndMouse, Gamepad };

/// The actions for up, left, down and right.
using Directions = std::array<ActionId, 4>;

/// Words controls for players.
class ControlNames {
    Q_DECLARE_TR_FUNCTIONS(recreo::realtime::ControlNames)

public:
    explicit ControlNames(const KeyCaps &caps) : m_caps(caps) {}

    /// Those on that device, such as "Enter, Space, Click".
    QStringList of(const std::vector<Control> &controls, Device device) const;
    /// The first control of each way on that device, such as "W A S D". A whole stick is named once.
    QString ofDirections(const Bindings &bindings, const Directions &directions, Device device) const;

private:
    QString of(Qt::Key place) const;
    static QString of(Mouse control);
    static QString of(Pad control);

    const KeyCaps &m_caps;
};

} // namespace recreo::realtime
