#include "model/turret/Aim.h"

#include "model/turret/Action.h"

#include <limits>
#include <numbers>

namespace recreo::turret {
namespace {

constexpr double swingAcceleration = 70;
constexpr double topSwingSpeed = 14;

Vec2 assisted(Vec2 wanted, std::span<const Enemy> enemies)
{
    // Half the angle between two neighboring directions of the arrows.
    const double leastAlignment = std::cos(std::numbers::pi / 8);
    Vec2 best = wanted;
    double nearest = std::numeric_limits<double>::max();
    for (const Enemy &enemy : enemies) {
        const double range = enemy.position.length();
        if (range < nearest && enemy.position.dot(wanted) >= range * leastAlignment) {
            nearest = range;
            best = enemy.position;
        }
    }
    return best;
}

} // namespace

double turnBetween(Vec2 from, Vec2 to)
{
    return std::atan2(from.cross(to), from.dot(to));
}

void Aim::steer(const realtime::InputFrame &input, std::span<const Enemy> enemies)
{
    const Vec2 wanted = input.direction(Action::AimLeft, Action::AimRight, Action::AimUp, Action::AimDown);
    if (wanted.isZero()) {
        m_swingSpeed = 0;
        if (input.pointerMoved() && !input.pointer().isZero())
            m_direction = input.pointer().normalized();
        return;
    }

    m_swingSpeed = std::min(m_swingSpeed + swingAcceleration * realtime::stepSeconds, topSwingSpeed);
    const double widestTurn = m_swingSpeed * realtime::stepSeconds;
    const double turn = turnBetween(m_direction, assisted(wanted.normalized(), enemies));
    m_direction = m_direction.rotated(std::clamp(turn, -widestTurn, widestTurn)).normalized();
}

} // namespace recreo::turret
