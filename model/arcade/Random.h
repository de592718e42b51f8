#pragma once

#include <cstdint>

namespace recreo {

/// A seeded generator (SplitMix64) that gives the same numbers on every platform.
/// Its whole state is one number: Random(other.state()) goes on where `other` stood.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed = 0) : m_state(seed) {}

    constexpr std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// From 0 to `bound` - 1.
    constexpr int below(int bound) { return int(((next() >> 32) * std::uint64_t(bound)) >> 32); }
    /// From `low` to `high`, both included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    /// From 0 up to, but never, 1.
    constexpr double unit() { return double(next() >> 11) * 0x1p-53; }
    constexpr double uniform(double low, double high) { return low + (high - low) * unit(); }
    constexpr bool chance(double probability) { return unit() < probability; }

    /// An unrelated generator for each `index`. It draws nothing from this one.
    constexpr Random stream(std::uint64_t index) const { return Random(Random(Random(m_state).next() + index).next()); }

    constexpr std::uint64_t state() const { return m_state; }
    friend constexpr bool operator==(Random, Random) = default;

private:
    std::uint64_t m_state;
};

} // namespace recreo
