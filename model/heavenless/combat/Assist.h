#pragma once

namespace recreo::heavenless {

/// The options that make fights gentler.
struct Assist {
    bool slowerBullets = false;
    bool moreHealth = false;

    friend bool operator==(Assist, Assist) = default;
};

struct Difficulty {
    double bulletPace;
    int health;
};

constexpr Difficulty difficultyWith(Assist assist)
{
    return {assist.slowerBullets ? 0.65 : 1, assist.moreHealth ? 16 : 8};
}

} // namespace recreo::heavenless
