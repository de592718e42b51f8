#pragma once

#include "model/turret/Enemy.h"
#include "model/turret/Weapon.h"

namespace recreo::turret {

/// Something that happened in a step, for the eye and the ear.
struct Event {
    enum class Kind {
        WaveAnnounced,
        WeaponChosen,
        /// The player fired or chose a weapon that is empty or recharging.
        WeaponRefused,
        NovaRecharged,
        Fired,
        NovaBurst,
        EnemyHit,
        EnemyKilled,
        Rewarded,
        Rammed,
        Destroyed,
    };

    Kind kind = Kind::Fired;
    Vec2 position{};
    Weapon weapon = Weapon::Pulse;
    EnemyKind enemy = EnemyKind::Dart;
    Reward reward = Reward::None;
    /// For EnemyHit and Rammed.
    int damage = 0;
    bool isCritical = false;

    /// Whether armor took more than half of a Pulse hit, which tells the player to change weapon.
    constexpr bool isBlunted() const { return weapon == Weapon::Pulse && damage < specOf(enemy).armor; }
};

} // namespace recreo::turret
