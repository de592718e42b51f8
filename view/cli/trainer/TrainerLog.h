#pragma once

#include "model/trainer/network/MapLink.h"
#include "model/trainer/rules/TrainerMachine.h"
#include "view/cli/trainer/TimedLog.h"

#include <QCoreApplication>

namespace recreo::trainer {

/// What `entrenador` prints.
class TrainerLog {
    Q_DECLARE_TR_FUNCTIONS(recreo::trainer::TrainerLog)

public:
    TrainerLog(Console &console, const TrainerMachine &machine) : m_log(console), m_machine(machine) {}

    void printEntry();
    /// Call it before the machine takes the reply.
    void print(const Reply &reply);
    void print(const Event &event);
    void printRecord(const Record &record);
    void askRetry();
    void mentionFailure(const LinkFailure &failure);
    void mentionInterruption();

private:
    Event eventOf(Event::Kind kind) const;

    TimedLog m_log;
    const TrainerMachine &m_machine;
};

} // namespace recreo::trainer
