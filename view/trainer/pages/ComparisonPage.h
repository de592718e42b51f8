#pragma once

#include "model/trainer/items/ComparisonTable.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace recreo::trainer {

/// The same folder run to its end under RR and under SRDF.
class ComparisonPage : public QWidget {
    Q_OBJECT

public:
    ComparisonPage();

    void setProgress(int percent);
    void setComparison(const Comparison &comparison);

signals:
    /// It has come into view with no comparison yet, or has gone out of view.
    void wanted(bool isWanted);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void showVerdict();

    ComparisonTable m_table;
    QLabel *m_verdict;
    QProgressBar *m_progress;
};

} // namespace recreo::trainer
