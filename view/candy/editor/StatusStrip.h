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
    /// Says it beside a button, until the next message.
    void offer(const QString &message, const QString &button);
    void withdrawOffer();
    void showProgress(const QString &activity, int percent);
    void hideProgress();

signals:
    void offerTaken();
    void cancelRequested();

private:
    Tone m_tone = Tone::Plain;
    QLabel *m_message;
    QPushButton *m_offer;
    QProgressBar *m_progress;
    QPushButton *m_cancel;
};

} // namespace recreo::candy
