#pragma once

#include "model/heavenless/combat/Event.h"

#include <array>

namespace recreo::heavenless {

struct Weapon {
    int magazine;
    Steps interval;
    Steps reload;
    int petals;
    /// Radians between two petals of one shot.
    double spacing;
    int damage;
    double speed;
    double range;
    bool pierces = false;
    /// How fast a petal turns towards a foe, in radians a second.
    double homing = 0;
};

const Weapon &weaponOf(Flower flower);

/// The flowers that she carries. Each always grows its petals back.
class Bouquet {
public:
    explicit Bouquet(int pins);

    Flower held() const { return m_held; }
    int size() const { return m_size; }
    int ammunition() const { return m_ammunition[int(m_held)]; }
    bool isReloading() const { return m_reload.isRunning(); }
    /// From 0 to 1.
    double reloadProgress() const { return 1 - m_reload.partLeftOf(weaponOf(m_held).reload); }

    void tick();
    /// Whether a shot left. The last one starts a reload.
    bool fire();
    void reload();
    /// Holds the flower `places` further on, going round.
    void turn(int places);

private:
    int m_size;
    Flower m_held;
    std::array<int, pinCount + 1> m_ammunition{};
    Countdown m_recoil;
    Countdown m_reload;
};

} // namespace recreo::heavenless
