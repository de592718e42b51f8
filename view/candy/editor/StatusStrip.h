#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace recreo::candy {

/// Says what has just happened, or how long work is going.
class StatusStrip : public QWidget {
    Q_OBJECT

public:
    enum class Tone { Plain, Good, Bad };

    StatusStrip();

    void say(const QString &message, Tone tone = Tone::Good);
    /// Clears the message if it was a bad one.
    void withdrawComplaint();
    void showProgress(const QString &activity, int percent);
    void hideProgress();

signals:
    void cancelRequested();

private:
    Tone m_tone = Tone::Plain;
    QLabel *m_message;
    QProgressBar *m_progress;
    QPushButton *m_cancel;
};

} // namespace recreo::candy
