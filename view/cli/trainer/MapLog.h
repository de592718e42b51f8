#pragma once

#include "model/trainer/rules/MapMachine.h"
#include "view/cli/trainer/TimedLog.h"

#include <QCoreApplication>

namespace recreo::trainer {

/// What `mapa` prints.
class MapLog {
    Q_DECLARE_TR_FUNCTIONS(recreo::trainer::MapLog)

public:
    /// A longer queue is cut short, or a crowd would make the log grow with its square.
    static constexpr qsizetype maxNamesShown = 64;

    MapLog(Console &console, const MapMachine &machine) : m_log(console), m_machine(machine) {}

    void printStart(const Endpoint &endpoint);
    /// Ends with both queues, if the events changed them.
    void print(const Journal &events);
    void printRefusal(const QString &peer, Refusal reason);
    void printReread(bool isGood);
    void printStop();

private:
    QString queueText(Activity activity) const;
    void printDeadlock(const Deadlock &deadlock);

    TimedLog m_log;
    const MapMachine &m_machine;
};

} // namespace recreo::trainer
