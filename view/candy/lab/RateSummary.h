#pragma once

#include "model/candy/lab/Meter.h"

#include <QWidget>

class QLabel;

namespace recreo::candy {

class ShareBar;

/// The head of the meter: the win rate, its word and its interval, and the warning for a level never won.
class RateSummary : public QWidget {
    Q_OBJECT

public:
    RateSummary();

    void present(const Reading &reading);

private:
    static QString warning(const Reading &reading);

    QLabel *m_rate;
    QLabel *m_word;
    QLabel *m_games;
    ShareBar *m_bar;
    QLabel *m_interval;
    QLabel *m_warning;
};

} // namespace recreo::candy
