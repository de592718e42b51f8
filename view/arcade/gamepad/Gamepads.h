#pragma once

#include "view/arcade/gamepad/PadDevices.h"

#include <QObject>
#include <QSemaphore>
#include <QThread>

#include <memory>

namespace recreo {

/// All the gamepads that are plugged in, as one. They may come and go at any time.
/// Finding and opening them is slow, so a thread of its own watches them, from a moment after the program starts.
class Gamepads : public QObject {
    Q_OBJECT

public:
    Gamepads();
    ~Gamepads() override;

    bool isPushed(Pad control) const { return m_isPushed[int(control)]; }

signals:
    /// From 0 to 1, with the dead zone taken off.
    void controlChanged(recreo::Pad control, double strength);
    /// Pushed firmly, as a menu wants it: once for each push.
    void pushed(recreo::Pad control);
    void disconnected();

private:
    /// All that the thread runs.
    void watch();
    void adopt(const PadState &state);

    std::unique_ptr<QThread> m_watcher;
    QSemaphore m_stop;
    PadState m_state;
    std::array<bool, padControlCount> m_isPushed{};
};

} // namespace recreo
