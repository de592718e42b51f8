#pragma once

#include "model/turret/Armory.h"
#include "model/turret/Enemy.h"

#include <QCoreApplication>

namespace recreo::turret {

/// The game's things and figures, as players read them.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(recreo::turret::Wording)

public:
    static QString name(Weapon weapon);
    static QString name(EnemyKind kind);
    static QString traits(EnemyKind kind);
    static QString gain(Reward reward);
    /// Why `weapon` did not answer.
    static QString refusal(Weapon weapon, Readiness readiness);

    /// Minutes and seconds.
    static QString time(Steps elapsed);
    static QString number(qint64 value);
    static QString percent(int value);
    static QString healthLost(int damage);
};

} // namespace recreo::turret
