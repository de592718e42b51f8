#pragma once

#include "model/breakout/rules/PowerUp.h"

#include <QCoreApplication>

namespace recreo::breakout {

/// What players call the game and the things in it.
class Names {
    Q_DECLARE_TR_FUNCTIONS(recreo::breakout::Names)

public:
    static QString game();
    static QString of(Brick brick);
    /// What breaking it does.
    static QString effectOf(Brick brick);
    static QString of(PowerUp powerUp);
    /// Empty for no author.
    static QString credit(const QString &author);
    /// "+3" or "−1".
    static QString gain(int points);
};

} // namespace recreo::breakout
