#pragma once

#include "model/realtime/input/Control.h"

#include <QObject>

#include <array>
#include <vector>

namespace recreo::realtime {

/// All the gamepads that are plugged in, as one. They may come and go at any time.
class Gamepads : public QObject {
    Q_OBJECT

public:
    Gamepads() = default;
    ~Gamepads() override;

    bool isAnyConnected() const { return !m_instances.empty(); }
    /// Signals what changed since the last call. The first call starts SDL's gamepad support.
    void poll();
    /// What is down at the next poll was pushed for another screen, and does not signal pushed().
    void ignoreHeld() { m_ignoresHeld = true; }

signals:
    /// From 0 to 1, with the dead zone taken off.
    void controlChanged(recreo::realtime::Control control, double strength);
    /// Pushed firmly, as a menu wants it: once for each push.
    void pushed(recreo::realtime::Pad control);
    void disconnected();

private:
    void findGamepads();

    enum class Support { NotStarted, Started, Missing };

    Support m_support = Support::NotStarted;
    /// SDL's instance ids of those that are open.
    std::vector<int> m_instances;
    std::array<double, padControlCount> m_strengths{};
    std::array<bool, padControlCount> m_isPushed{};
    bool m_ignoresHeld = false;
};

} // namespace recreo::realtime
