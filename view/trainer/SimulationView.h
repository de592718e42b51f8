#pragma once

#include "model/trainer/folder/Sample.h"
#include "model/trainer/simulation/Playback.h"
#include "view/trainer/SessionView.h"

namespace recreo::trainer {

class ComparisonPage;

/// A simulation of one scenario of the sample, or else of a user's folder, with the controls of its clock.
class SimulationView : public SessionView {
    Q_OBJECT

public:
    SimulationView(Playback &playback, std::optional<Scenario> scenario);

    ComparisonPage &comparisonPage() const { return *m_comparisonPage; }
    struct RetryAnswer {
        bool retries;
        bool isForAll;
    };
    /// Calls `answer` once. Closing the dialog means no.
    void askRetry(const TrainerMachine &trainer, const std::function<void(RetryAnswer)> &answer);

signals:
    void playToggled();
    void menuRequested();
    void stepRequested();
    void seekRequested();
    void restartRequested();
    void rereadRequested();
    void speedChosen(double speed);
    void pauseOnDeadlockChosen(bool pauses);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void addTransport();
    QWidget *makeSpeedChooser();
    void addPages();
    void refresh();
    void showStatus();

    const Playback &m_playback;
    std::optional<Scenario> m_scenario;
    QPushButton *m_play;
    QPushButton *m_step;
    QPushButton *m_seek;
    ComparisonPage *m_comparisonPage;
};

} // namespace recreo::trainer
