#pragma once

#include <chrono>
#include <map>
#include <mutex>

namespace recreo::candy {

/// Lets each spender use up an amount at once, and gives it back evenly over a period. Safe on any thread.
template <typename Spender>
class Allowance {
public:
    using Clock = std::chrono::steady_clock;

    Allowance(int amount, Clock::duration period) : m_period(period), m_timeOfUnit(period / amount) {}

    /// Takes nothing unless there is enough left.
    bool take(const Spender &spender, int units = 1, Clock::time_point now = Clock::now())
    {
        const std::scoped_lock lock(m_mutex);
        if (now >= m_nextSweep) {
            std::erase_if(m_fullAgainAt, [now](const auto &entry) { return entry.second <= now; });
            m_nextSweep = now + m_period;
        }
        Clock::time_point &fullAgainAt = m_fullAgainAt.try_emplace(spender, now).first->second;
        const Clock::time_point later = std::max(fullAgainAt, now) + units * m_timeOfUnit;
        if (later > now + m_period)
            return false;
        fullAgainAt = later;
        return true;
    }

    void giveBack(const Spender &spender, int units = 1)
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto entry = m_fullAgainAt.find(spender); entry != m_fullAgainAt.end())
            entry->second -= units * m_timeOfUnit;
    }

private:
    Clock::duration m_period;
    Clock::duration m_timeOfUnit;
    std::mutex m_mutex;
    std::map<Spender, Clock::time_point> m_fullAgainAt;
    Clock::time_point m_nextSweep;
};

} // namespace recreo::candy
