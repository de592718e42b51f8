#include "model/turret/Armory.h"

namespace recreo::turret {

std::optional<int> Armory::ammo(Weapon weapon) const
{
    if (weapon == Weapon::Pulse)
        return std::nullopt;
    return weapon == Weapon::Cannon ? m_stock.cannon : m_stock.nova;
}

Readiness Armory::readiness(Weapon weapon) const
{
    if (ammo(weapon) == 0)
        return Readiness::Empty;
    return weapon == Weapon::Nova && m_recharge.isRunning() ? Readiness::Recharging : Readiness::Ready;
}

Weapon Armory::neighbor(int direction) const
{
    constexpr int count = int(allWeapons.size());
    Weapon weapon = chosen();
    do {
        weapon = Weapon((int(weapon) + direction + count) % count);
    } while (!canChoose(weapon));
    return weapon;
}

void Armory::choose(Weapon weapon)
{
    m_isNovaChosen = weapon == Weapon::Nova;
    if (!m_isNovaChosen)
        m_gun = weapon;
}

void Armory::spend()
{
    if (m_isNovaChosen) {
        --m_stock.nova;
        m_recharge.start(rechargeTime);
        m_isNovaChosen = false;
    } else if (m_gun == Weapon::Cannon) {
        --m_stock.cannon;
    }
}

void Armory::restock(Stock added)
{
    m_stock.cannon += added.cannon;
    m_stock.nova += added.nova;
}

bool Armory::recharge()
{
    return m_recharge.tick() && readiness(Weapon::Nova) == Readiness::Ready;
}

} // namespace recreo::turret
