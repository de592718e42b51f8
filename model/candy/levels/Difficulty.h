#pragma once

#include "model/candy/rules/Color.h"

#include <algorithm>

namespace recreo::candy {

/// It follows from the number of colors, which is its value.
enum class Difficulty { Easy = 4, Medium = 5, Hard = 6 };

inline constexpr std::array allDifficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard};

constexpr Difficulty difficultyOf(ColorSet colors)
{
    return Difficulty(std::max(colors.size(), int(Difficulty::Easy)));
}

} // namespace recreo::candy
