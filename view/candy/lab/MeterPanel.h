#pragma once

#include "model/candy/lab/Meter.h"
#include "model/candy/lab/Tuning.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace recreo::candy {

class GoalRates;
class HistogramView;
class RateSummary;
class ShareBar;

/// The difficulty meter that stands beside the level form, with the bot to use, Watch and Tune.
class MeterPanel : public QWidget {
    Q_OBJECT

public:
    MeterPanel();

    Bot bot() const;

    /// With none, it asks for a complete level instead of showing the last reading.
    void setHasLevel(bool hasLevel);
    void showReading(const Reading &reading);
    /// From 0 to 1. While there is any, Tune turns into Stop.
    void showTuningProgress(std::optional<double> done);
    void showTuning(std::optional<Tuning> tuning);

signals:
    void botChosen();
    void watchRequested();
    void tuneRequested(double target);
    void stopRequested();
    void visibilityChanged();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *) override { emit visibilityChanged(); }
    void hideEvent(QHideEvent *) override { emit visibilityChanged(); }

private:
    QWidget *buildResults();
    QLayout *buildTuner();
    void retranslate();
    void present();

    bool m_hasLevel = false;
    std::optional<Reading> m_reading;
    std::optional<double> m_tuningDone;
    std::optional<Tuning> m_tuning;

    QComboBox *m_bot;
    QPushButton *m_watch;
    QWidget *m_results;
    RateSummary *m_summary;
    HistogramView *m_histogram;
    GoalRates *m_goals;
    QLabel *m_placeholder;
    ShareBar *m_progress;
    QLabel *m_targetLabel;
    QSpinBox *m_target;
    QPushButton *m_tune;
    QLabel *m_outcome;
    QLabel *m_caveat;
};

} // namespace recreo::candy
