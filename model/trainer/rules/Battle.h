#pragma once

#include "model/trainer/rules/Plan.h"

#include <span>

namespace recreo::trainer {

/// What each of the other creature's types adds or takes, and what an immunity makes of the whole factor.
constexpr int typeBonus = 5;
constexpr int immunityFactor = -20;

struct Fighter {
    QString trainer = {};
    Creature creature = {};
};

/// One fight. Its scores and its winner follow from the two creatures.
struct Bout {
    Fighter first = {};
    Fighter second = {};

    int firstScore() const;
    int secondScore() const;
    bool firstWins() const;
    const Fighter &winner() const { return firstWins() ? first : second; }
    const Fighter &loser() const { return firstWins() ? second : first; }
};

/// What an attacker of these types adds to its level.
int typeFactor(const Typing &attacker, const Typing &defender);

struct Battle {
    /// Bout `i` sets the loser so far against fighter `i + 1`.
    std::vector<Bout> bouts;
    /// Which fighter lost each bout. The last is the victim.
    std::vector<std::size_t> losers;
};

Battle fight(std::span<const Fighter> fighters);

} // namespace recreo::trainer
