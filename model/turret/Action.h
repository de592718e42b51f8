#pragma once

#include "model/turret/Weapon.h"

namespace recreo::turret {

enum class Action {
    AimLeft,
    AimRight,
    AimUp,
    AimDown,
    Fire,
    ChoosePulse,
    ChooseCannon,
    ChooseNova,
    PreviousWeapon,
    NextWeapon,
};

constexpr Action choiceOf(Weapon weapon)
{
    return Action(int(Action::ChoosePulse) + int(weapon));
}

} // namespace recreo::turret
