#pragma once

#include "model/trainer/rules/Plan.h"

namespace recreo::trainer {

/// What each of the other creature's types adds or takes, and what an immunity makes of the whole factor.
constexpr int typeBonus = 5;
constexpr int immunityFactor = -20;

/// What an attacker of these types adds to its level.
int typeFactor(const Typing &attacker, const Typing &defender);
int scoreOf(const Creature &own, const Creature &other);
/// A tie goes to the higher level, and then to `first`.
bool beats(const Creature &first, const Creature &second);

struct Fighter {
    QString trainer = {};
    Creature creature = {};
};

/// One fight. Its scores and its winner follow from the two creatures.
struct Bout {
    Fighter first = {};
    Fighter second = {};

    int firstScore() const { return scoreOf(first.creature, second.creature); }
    int secondScore() const { return scoreOf(second.creature, first.creature); }
    bool firstWins() const { return beats(first.creature, second.creature); }
    const Fighter &winner() const { return firstWins() ? first : second; }
    const Fighter &loser() const { return firstWins() ? second : first; }
};

} // namespace recreo::trainer
