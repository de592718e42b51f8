#pragma once

#include "model/trainer/simulation/Run.h"
#include "view/cli/Console.h"

#include <QCoreApplication>

namespace recreo::trainer {

/// What `recreo pokedex` prints.
class PokedexReport {
    Q_DECLARE_TR_FUNCTIONS(recreo::trainer::PokedexReport)

public:
    explicit PokedexReport(Console &console) : m_console(console) {}

    /// Every problem, then a summary.
    void printCheck(const Pokedex &pokedex, Strictness strictness);
    /// As messages, for a command whose result is something else. With them goes the one warning that can
    /// change who loses a battle.
    void mentionErrors(const Problems &problems);
    void printDeadlock(const Deadlock &deadlock);
    /// Follows the run's deadlocks.
    void printRun(const RunReport &report);

private:
    static QString lineOf(const Problem &problem, Strictness strictness);

    Console &m_console;
};

} // namespace recreo::trainer
