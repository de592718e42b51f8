#include "controller/realtime/FrameLoop.h"

#include <algorithm>
#include <utility>

namespace recreo::realtime {

FrameLoop::FrameLoop()
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &FrameLoop::runFrame);
}

void FrameLoop::start(double framesPerSecond)
{
    constexpr double slowest = 60;
    constexpr double fastest = 144;
    const std::chrono::duration<double> period(1 / std::clamp(framesPerSecond, slowest, fastest));
    m_period = std::chrono::round<Clock::duration>(period);
    m_lastFrame = m_nextFrame = Clock::now();
    m_isRunning = true;
    m_timer.start(0);
}

void FrameLoop::stop()
{
    m_isRunning = false;
    m_timer.stop();
}

void FrameLoop::runFrame()
{
    // A timer counts whole milliseconds, so each wait is aimed at the exact time of the next frame.
    const auto now = Clock::now();
    m_nextFrame = std::max(m_nextFrame + m_period, now);
    m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(m_nextFrame - now));

    emit frameBegun();
    for (int due = m_steps.advance(now - std::exchange(m_lastFrame, now)); due > 0 && m_isRunning; --due)
        emit stepDue();
    if (m_isRunning)
        emit frameDue(m_steps.blend());
}

} // namespace recreo::realtime
