#pragma once

#include <chrono>

namespace recreo::realtime {

constexpr int stepsPerSecond = 120;
constexpr double stepSeconds = 1.0 / stepsPerSecond;

/// Game time, which stands still in a pause. Whole seconds convert by themselves: `Steps wait = 5s`.
using Steps = std::chrono::duration<int, std::ratio<1, stepsPerSecond>>;

constexpr Steps toSteps(double seconds)
{
    return std::chrono::round<Steps>(std::chrono::duration<double>(seconds));
}

constexpr double toSeconds(Steps steps)
{
    return std::chrono::duration<double>(steps).count();
}

/// A timer that runs only as the rules tick it.
class Countdown {
public:
    Countdown() = default;
    /// Already running.
    constexpr explicit Countdown(Steps length) : m_left(length) {}

    constexpr void start(Steps length) { m_left = length; }
    constexpr void stop() { m_left = {}; }
    /// Takes one step off, and says whether that was the last.
    constexpr bool tick() { return isRunning() && --m_left == Steps::zero(); }

    constexpr bool isRunning() const { return m_left > Steps::zero(); }
    constexpr Steps left() const { return m_left; }
    /// From 1 at the start of `length` down to 0.
    constexpr double partLeftOf(Steps length) const { return double(m_left.count()) / length.count(); }

    friend constexpr bool operator==(Countdown, Countdown) = default;

private:
    Steps m_left{};
};

/// Turns the uneven time between frames into whole steps.
class FixedStep {
public:
    /// Time beyond this in one frame is dropped, so that the game does not race after a stall.
    static constexpr Steps longestFrame{8};

    /// How many steps are due now that `elapsed` more has passed.
    constexpr int advance(std::chrono::nanoseconds elapsed)
    {
        m_owed += elapsed < longestFrame ? Exact(elapsed) : Exact(longestFrame);
        const auto due = std::chrono::floor<Steps>(m_owed);
        m_owed -= due;
        return due.count();
    }

    /// How far to draw things from their previous place to their present one, from 0 up to 1.
    constexpr double blend() const { return double(m_owed.count()) / Exact(Steps(1)).count(); }

private:
    using Exact = std::common_type_t<Steps, std::chrono::nanoseconds>;

    Exact m_owed{};
};

} // namespace recreo::realtime
