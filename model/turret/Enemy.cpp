#include "model/turret/Enemy.h"

namespace recreo::turret {
namespace {

Reward drawReward(Random &random)
{
    constexpr std::array<std::pair<Reward, double>, 3> chances{
        {{Reward::Repair, 0.01}, {Reward::CannonAmmo, 0.02}, {Reward::NovaRound, 0.005}}};
    double roll = random.unit();
    for (const auto &[reward, chance] : chances) {
        if (roll < chance)
            return reward;
        roll -= chance;
    }
    return Reward::None;
}

/// How far a Weaver heads off the straight line, in radians.
double swerveAt(Steps age)
{
    constexpr double widestSwerve = 0.8;
    constexpr double radiansPerSecond = 3.6;
    return widestSwerve * std::cos(realtime::toSeconds(age) * radiansPerSecond);
}

} // namespace

void Enemy::advance()
{
    Vec2 heading = -position.normalized();
    if (kind == EnemyKind::Weaver)
        heading = heading.rotated(swerveAt(age));
    previous = position;
    position += heading * (specOf(kind).speed * realtime::stepSeconds);
    ++age;
    flinch.tick();
}

Enemy makeEnemy(EnemyKind kind, Vec2 position, Reward reward)
{
    return {.kind = kind, .reward = reward, .health = specOf(kind).health, .position = position, .previous = position};
}

Enemy spawnEnemy(EnemyKind kind, Side side, double offset, Random &random)
{
    const Vec2 outwards = towards(side);
    const Vec2 along = outwards.perpendicular();
    return makeEnemy(kind, outwards * (arenaReach + specOf(kind).radius) + along * offset, drawReward(random));
}

} // namespace recreo::turret
