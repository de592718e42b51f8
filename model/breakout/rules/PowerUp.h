#pragma once

#include "model/breakout/rules/Field.h"
#include "model/realtime/Steps.h"

namespace recreo::breakout {

/// Saved runs hold these numbers: add to the end only.
enum class PowerUp { BigRacket, MultiBall, SlowBall, ExtraLife, FastRacket, SlowRacket };
constexpr std::array allPowerUps{PowerUp::BigRacket, PowerUp::MultiBall,  PowerUp::SlowBall,
                                 PowerUp::ExtraLife, PowerUp::FastRacket, PowerUp::SlowRacket};
constexpr int powerUpPoints = 30;

/// Zero for those that act once.
constexpr realtime::Steps durationOf(PowerUp powerUp)
{
    using std::chrono::seconds;
    switch (powerUp) {
    case PowerUp::BigRacket:
    case PowerUp::FastRacket: return seconds(15);
    case PowerUp::SlowBall: return seconds(10);
    case PowerUp::SlowRacket: return seconds(6);
    default: return {};
    }
}

/// A power-up on its way down.
struct Capsule {
    static constexpr Vec2 size{14, 8};
    static constexpr Vec2 fallPerStep{0, 60 * realtime::stepSeconds};

    PowerUp powerUp = PowerUp::BigRacket;
    Vec2 position;
    /// Where it was a step ago.
    Vec2 previous = position;

    constexpr Box box() const { return Box::around(position, size); }
};

/// The time left of each power-up that lasts.
class Effects {
public:
    /// Catching one again starts its time anew. The fast and the slow racket replace each other.
    void start(PowerUp powerUp)
    {
        if (powerUp == PowerUp::FastRacket || powerUp == PowerUp::SlowRacket)
            (*this)[PowerUp::FastRacket] = (*this)[PowerUp::SlowRacket] = {};
        (*this)[powerUp].start(durationOf(powerUp));
    }
    void tick()
    {
        for (realtime::Countdown &timer : m_timers)
            timer.tick();
    }

    bool has(PowerUp powerUp) const { return (*this)[powerUp].isRunning(); }
    realtime::Countdown &operator[](PowerUp powerUp) { return m_timers[int(powerUp)]; }
    const realtime::Countdown &operator[](PowerUp powerUp) const { return m_timers[int(powerUp)]; }

private:
    std::array<realtime::Countdown, allPowerUps.size()> m_timers;
};

} // namespace recreo::breakout
