#pragma once

#include "view/cli/Console.h"

#include <QTimer>

namespace recreo::trainer {

/// Prints lines with the time of day, so that the terminals of a map and its trainers can be read side by side.
/// Lines reach a file or a pipe within a moment, at the cost of one write for many.
class TimedLog {
public:
    explicit TimedLog(Console &console);

    void print(const QString &line);
    /// For the lines that belong to the one before.
    void printBelow(const QStringList &lines);
    QString indent() const { return {m_stamp.size(), u' '}; }
    Console &console() const { return m_console; }

private:
    Console &m_console;
    QTimer m_flush;
    qint64 m_stampedAt = 0;
    QString m_stamp;
};

} // namespace recreo::trainer
