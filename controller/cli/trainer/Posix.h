#pragma once

#include <QSocketNotifier>

// All that `mapa` and `entrenador` need of POSIX.

namespace recreo::trainer {

enum class Signal { Interrupt, Terminate, User1, User2 };

/// Turns signals into a Qt signal. They are held from its creation until the event loop runs. One at a time.
class SignalWatcher : public QObject {
    Q_OBJECT

public:
    SignalWatcher();
    ~SignalWatcher() override;

signals:
    void received(recreo::trainer::Signal signal);

private:
    void readSignal();

    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

/// Reads the standard input a line at a time, only on request, and without blocking the event loop.
class InputLines : public QObject {
    Q_OBJECT

public:
    InputLines();

    /// One of the two signals follows.
    void request() { m_notifier.setEnabled(true); }

signals:
    void lineRead(const QString &line);
    void ended();

private:
    void readByte();

    QSocketNotifier m_notifier{QSocketNotifier::Read};
    QByteArray m_line;
};

/// Many systems allow a process 1,024 open files unless it asks, and each trainer takes one.
void allowManyConnections();

} // namespace recreo::trainer
