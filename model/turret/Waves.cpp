#include "model/turret/Waves.h"

#include <span>

using namespace std::chrono_literals;

namespace recreo::turret {
namespace {

constexpr int enemiesPerSquad = 7;
constexpr double farthestSquadOffset = 130;
constexpr double squadHalfWidth = 85;

struct Enlistment {
    Steps joinTime;
    /// Its share of the enemies, against the other kinds that have joined.
    int weight;
};

constexpr std::array<Enlistment, allEnemyKinds.size()> enlistments{{{0s, 24}, {18s, 8}, {42s, 6}, {72s, 4}, {132s, 1}}};

} // namespace

int waveSize(Steps elapsed)
{
    constexpr int firstSize = 5;
    constexpr Steps timePerExtraEnemy = 12s;
    return firstSize + elapsed / timePerExtraEnemy;
}

Steps joinTime(EnemyKind kind)
{
    return enlistments[int(kind)].joinTime;
}

bool Waves::advanceTo(Steps now)
{
    m_now = now;
    const bool isNew = now % interval == Steps::zero();
    if (isNew)
        plan();
    return isNew;
}

std::optional<Enemy> Waves::nextEnemy()
{
    if (m_sent == m_size || m_now < entryTime() + streamTime * m_sent / m_size)
        return std::nullopt;

    const Squad &squad = m_squads[m_sent % m_squadCount];
    // A new kind leads its first wave, so that its announcement comes true.
    const EnemyKind drawn = drawKind();
    const EnemyKind kind = m_sent++ == 0 ? newcomer().value_or(drawn) : drawn;
    const double offset = squad.offset + m_random.uniform(-squadHalfWidth, squadHalfWidth);
    return spawnEnemy(kind, squad.side, offset, m_random);
}

bool Waves::threatens(Side side) const
{
    const auto squads = std::span(m_squads).first(m_squadCount);
    return m_sent < m_size && std::ranges::find(squads, side, &Squad::side) != squads.end();
}

std::optional<EnemyKind> Waves::newcomer() const
{
    for (const EnemyKind kind : allEnemyKinds) {
        if (hasJoined(kind) && joinTime(kind) > entryTime() - interval)
            return kind;
    }
    return std::nullopt;
}

void Waves::plan()
{
    m_size = waveSize(entryTime());
    m_sent = 0;
    m_squadCount = std::min(1 + m_size / enemiesPerSquad, int(allSides.size()));

    auto sides = allSides;
    for (int index = 0; index < m_squadCount; ++index) {
        std::swap(sides[index], sides[m_random.between(index, int(sides.size()) - 1)]);
        m_squads[index] = {sides[index], m_random.uniform(-farthestSquadOffset, farthestSquadOffset)};
    }
}

EnemyKind Waves::drawKind()
{
    // Each kind replaces the choice so far with a chance of its share in the weights so far.
    EnemyKind chosen = EnemyKind::Dart;
    int total = 0;
    for (const EnemyKind kind : allEnemyKinds) {
        const int weight = hasJoined(kind) ? enlistments[int(kind)].weight : 0;
        total += weight;
        if (m_random.below(total) < weight)
            chosen = kind;
    }
    return chosen;
}

} // namespace recreo::turret
