#pragma once

#include "model/turret/Enemy.h"

#include <optional>

namespace recreo::turret {

/// How many enemies a wave has that enters after `elapsed`. This alone sets the game's pace.
int waveSize(Steps elapsed);

/// Waves that enter from then on may have enemies of `kind`.
Steps joinTime(EnemyKind kind);

/// Sends the waves. Each is announced at its sides, and then its enemies stream in one by one.
class Waves {
public:
    static constexpr Steps interval = std::chrono::seconds(6);
    static constexpr Steps warningTime = realtime::toSteps(1.5);
    static constexpr Steps streamTime = std::chrono::seconds(3);

    explicit Waves(Random random = Random()) : m_random(random) {}

    /// Call it once in each step. Says whether a new wave was announced.
    bool advanceTo(Steps now);
    /// The next of the enemies that are due by now.
    std::optional<Enemy> nextEnemy();

    /// Of the wave last announced, from 1.
    int number() const { return int(m_now / interval) + 1; }
    /// Whether enemies are about to enter at `side`.
    bool threatens(Side side) const;
    /// Whether the wave last announced has yet to begin entering.
    bool isAnnouncing() const { return m_sent == 0; }
    /// The kind that the wave last announced is the first to bring.
    std::optional<EnemyKind> newcomer() const;
    bool hasJoined(EnemyKind kind) const { return joinTime(kind) <= entryTime(); }

private:
    /// The part of a wave that enters together.
    struct Squad {
        Side side = Side::Top;
        /// From the middle of that side.
        double offset = 0;
    };

    Steps entryTime() const { return (number() - 1) * interval + warningTime; }
    void plan();
    EnemyKind drawKind();

    Random m_random;
    Steps m_now{};
    std::array<Squad, allSides.size()> m_squads{};
    int m_squadCount = 0;
    int m_size = 0;
    int m_sent = 0;
};

} // namespace recreo::turret
