#pragma once

#include "model/turret/Weapon.h"

#include <optional>

namespace recreo::turret {

enum class Readiness { Ready, Empty, Recharging };

/// The three weapons, their ammunition, and which one is chosen.
class Armory {
public:
    static constexpr Steps rechargeTime = std::chrono::seconds(8);

    struct Stock {
        int cannon = 150;
        int nova = 4;
    };

    Armory() = default;
    explicit Armory(Stock stock) : m_stock(stock) {}

    Weapon chosen() const { return m_isNovaChosen ? Weapon::Nova : m_gun; }
    /// Empty for the Pulse, which never runs out.
    std::optional<int> ammo(Weapon weapon) const;
    Readiness readiness(Weapon weapon) const;
    /// From 1, as the Nova fires, steadily down to 0.
    double rechargeLeft() const { return m_recharge.partLeftOf(rechargeTime); }

    /// The Pulse and the Cannon always can be chosen. The Nova must be ready.
    bool canChoose(Weapon weapon) const { return weapon != Weapon::Nova || readiness(weapon) == Readiness::Ready; }
    /// The next weapon that can be chosen, going round by `direction`: 1 or -1.
    Weapon neighbor(int direction) const;
    void choose(Weapon weapon);

    /// Uses a round of the chosen weapon, which must be ready. After a Nova the weapon before it is chosen again.
    void spend();
    void restock(Stock added);
    /// Takes one step, and says whether the Nova became ready in it.
    bool recharge();

private:
    Stock m_stock;
    Weapon m_gun = Weapon::Pulse;
    bool m_isNovaChosen = false;
    realtime::Countdown m_recharge;
};

} // namespace recreo::turret
