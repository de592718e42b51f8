#pragma once

#include "controller/arcade/Screen.h"
#include "controller/arcade/Services.h"
#include "model/trainer/simulation/Run.h"
#include "view/trainer/SimulationView.h"

#include <QFutureWatcher>

namespace recreo::trainer {

class SimulationScreen : public Screen {
    Q_OBJECT

public:
    /// `scenario` is empty for a user's folder.
    SimulationScreen(const Services &services, Pokedex pokedex, std::optional<Scenario> scenario);
    ~SimulationScreen() override;

    QWidget &view() override { return m_view; }
    void hidden() override { m_playback.setMode(Playback::Mode::Paused); }

private:
    void wireClock();
    void wireTrainers();
    void wireComparison();
    void resume(Playback::Mode mode);
    void askNewTrainer();
    void askRetry();
    void reread();

    Services m_services;
    Playback m_playback;
    QFutureWatcher<Comparison> m_comparison;
    SimulationView m_view;
    bool m_isAskingRetry = false;
};

} // namespace recreo::trainer
