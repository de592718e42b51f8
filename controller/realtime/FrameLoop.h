#pragma once

#include "model/realtime/Steps.h"

#include <QTimer>

namespace recreo::realtime {

/// Asks for frames at the screen's rate, and for as many fixed steps before each as time has passed.
class FrameLoop : public QObject {
    Q_OBJECT

public:
    FrameLoop();

    /// The time since it stopped does not count.
    void start(double framesPerSecond);
    /// At once: no step or frame follows, even in the middle of a frame.
    void stop();
    bool isRunning() const { return m_isRunning; }

signals:
    void frameBegun();
    void stepDue();
    void frameDue(double blend);

private:
    using Clock = std::chrono::steady_clock;

    void runFrame();

    QTimer m_timer;
    FixedStep m_steps;
    Clock::duration m_period{};
    Clock::time_point m_lastFrame;
    Clock::time_point m_nextFrame;
    bool m_isRunning = false;
};

} // namespace recreo::realtime
