#pragma once

#include "model/trainer/rules/Event.h"
#include "view/arcade/sound/Sound.h"

#include <QDeadlineTimer>

namespace recreo::trainer {

/// Chooses the sound for what has just happened. A crowd at full speed would be a drone,
/// so for a moment after each sound only a weightier one gets through.
class CuePicker {
public:
    std::optional<Sound> pick(const Journal &events);

private:
    QDeadlineTimer m_rest;
    int m_lastRank = 0;
};

namespace cues {

Sound waveCleared();
Sound gameOver();
Tune tune();

} // namespace cues
} // namespace recreo::trainer
