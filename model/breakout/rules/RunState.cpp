#include "model/breakout/rules/RunState.h"

#include "model/realtime/Checksum.h"

namespace recreo::breakout {
namespace {

constexpr double firstLevelSpeed = 100;
/// Later levels start ever closer to this much faster, so that a set of 300 stays playable.
constexpr double mostLevelBonus = 30;
constexpr double levelsToHalfBonus = 15;

constexpr std::chrono::seconds speedUpPeriod(5);
constexpr double speedUp = 1.1;
constexpr double mostSpeedUp = 3;
constexpr double slowBallFactor = 0.6;

} // namespace

double RunState::ballSpeed() const
{
    const double start = firstLevelSpeed + mostLevelBonus * levelIndex / (levelIndex + levelsToHalfBonus);
    double gain = 1;
    for (auto periods = rallyTime / speedUpPeriod; periods > 0 && gain < mostSpeedUp; --periods)
        gain *= speedUp;
    return start * std::min(gain, mostSpeedUp) * (effects.has(PowerUp::SlowBall) ? slowBallFactor : 1);
}

std::uint64_t RunState::checksum() const
{
    realtime::Checksum sum;
    sum.add(phase, levelIndex, score, lives, racket.x, rallyTime, intermission, random);
    for (const Cell cell : Wall::cells())
        sum.add(wall[cell]);
    for (const Ball &ball : balls)
        sum.add(ball.position, ball.direction, ball.idleTime);
    for (const Capsule &capsule : capsules)
        sum.add(capsule.powerUp, capsule.position);
    for (const Fuse &fuse : fuses)
        sum.add(Wall::indexOf(fuse.cell), fuse.time);
    for (const PowerUp powerUp : allPowerUps)
        sum.add(effects[powerUp]);
    return sum.value();
}

} // namespace recreo::breakout
