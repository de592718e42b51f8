#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>

namespace recreo::candy {

enum class Color : std::uint8_t { Yellow, Blue, Green, Red, Orange, Violet };

inline constexpr std::array allColors{Color::Yellow, Color::Blue,   Color::Green,
                                      Color::Red,    Color::Orange, Color::Violet};

class ColorSet {
public:
    constexpr ColorSet() = default;
    constexpr ColorSet(std::initializer_list<Color> colors)
    {
        for (const Color color : colors)
            set(color, true);
    }

    constexpr bool contains(Color color) const { return (m_bits & bit(color)) != 0; }
    constexpr int size() const { return std::popcount(m_bits); }
    constexpr void set(Color color, bool present) { m_bits = present ? m_bits | bit(color) : m_bits & ~bit(color); }

    friend constexpr bool operator==(ColorSet, ColorSet) = default;

private:
    static constexpr std::uint8_t bit(Color color) { return 1 << int(color); }

    std::uint8_t m_bits = 0;
};

} // namespace recreo::candy
