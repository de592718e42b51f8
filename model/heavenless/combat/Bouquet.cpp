#include "model/heavenless/combat/Bouquet.h"

using recreo::realtime::toSteps;

namespace recreo::heavenless {

const Weapon &weaponOf(Flower flower)
{
    static constexpr Weapon weapons[] = {
        {.magazine = 16,
         .interval = toSteps(0.125),
         .reload = toSteps(0.9),
         .petals = 1,
         .spacing = 0,
         .damage = 4,
         .speed = 17,
         .range = 14},
        {.magazine = 8,
         .interval = toSteps(0.36),
         .reload = toSteps(1),
         .petals = 5,
         .spacing = 0.1,
         .damage = 4,
         .speed = 15,
         .range = 8},
        {.magazine = 6,
         .interval = toSteps(0.45),
         .reload = toSteps(1),
         .petals = 1,
         .spacing = 0,
         .damage = 19,
         .speed = 26,
         .range = 18,
         .pierces = true},
        {.magazine = 30,
         .interval = toSteps(0.11),
         .reload = toSteps(1.3),
         .petals = 2,
         .spacing = 0.7,
         .damage = 2,
         .speed = 12,
         .range = 14,
         .homing = 4},
    };
    return weapons[int(flower)];
}

Bouquet::Bouquet(int pins) : m_size(pins + 1), m_held(Flower(pins))
{
    for (int index = 0; index < m_size; ++index)
        m_ammunition[index] = weaponOf(Flower(index)).magazine;
}

void Bouquet::tick()
{
    m_recoil.tick();
    if (m_reload.tick())
        m_ammunition[int(m_held)] = weaponOf(m_held).magazine;
}

bool Bouquet::fire()
{
    if (m_recoil.isRunning() || isReloading())
        return false;
    m_recoil.start(weaponOf(m_held).interval);
    if (--m_ammunition[int(m_held)] == 0)
        reload();
    return true;
}

void Bouquet::reload()
{
    if (!isReloading() && ammunition() < weaponOf(m_held).magazine)
        m_reload.start(weaponOf(m_held).reload);
}

void Bouquet::turn(int places)
{
    if (m_size == 1)
        return;
    m_held = Flower((int(m_held) + places + m_size) % m_size);
    m_reload.stop();
    if (ammunition() == 0)
        reload();
}

} // namespace recreo::heavenless
