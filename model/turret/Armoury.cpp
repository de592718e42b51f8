#include "model/turret/Armoury.h"

namespace recreo::turret {

std::optional<int> Armoury::ammo(Weapon weapon) const
{
    if (weapon == Weapon::Pulse)
        return std::nullopt;
    return weapon == Weapon::Cannon ? m_stock.cannon : m_stock.nova;
}

Readiness Armoury::readiness(Weapon weapon) const
{
    if (ammo(weapon) == 0)
        return Readiness::Empty;
    return weapon == Weapon::Nova && m_recharge.isRunning() ? Readiness::Recharging : Readiness::Ready;
}

Weapon Armoury::neighbour(int direction) const
{
    constexpr int count = int(allWeapons.size());
    Weapon weapon = chosen();
    do {
        weapon = Weapon((int(weapon) + direction + count) % count);
    } while (!canChoose(weapon));
    return weapon;
}

void Armoury::choose(Weapon weapon)
{
    m_isNovaChosen = weapon == Weapon::Nova;
    if (!m_isNovaChosen)
        m_gun = weapon;
}

void Armoury::spend()
{
    if (m_isNovaChosen) {
        --m_stock.nova;
        m_recharge.start(rechargeTime);
        m_isNovaChosen = false;
    } else if (m_gun == Weapon::Cannon) {
        --m_stock.cannon;
    }
}

void Armoury::restock(Stock added)
{
    m_stock.cannon += added.cannon;
    m_stock.nova += added.nova;
}

bool Armoury::recharge()
{
    return m_recharge.tick() && readiness(Weapon::Nova) == Readiness::Ready;
}

} // namespace recreo::turret
