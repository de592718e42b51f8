#pragma once

#include <array>
#include <cstdint>

namespace recreo::candy {

/// From the weakest to the strongest. None sees the refills to come, and none looks at the minimum score.
enum class Bot : std::uint8_t {
    /// Picks any legal swap, each as likely.
    Random,
    /// Picks the swap whose first wave gains most merit.
    Greedy,
    /// Looks two moves ahead, over refills that it makes up.
    Expert,
};

inline constexpr std::array allBots{Bot::Random, Bot::Greedy, Bot::Expert};

} // namespace recreo::candy
