#pragma once

#include "model/trainer/simulation/Run.h"
#include "view/cli/Console.h"

namespace recreo::trainer {

/// Prints the object of `pokedex run --json` as the run goes, since a crowd's deadlocks can list millions of names.
class RunJson {
public:
    explicit RunJson(Console &console);

    void add(const Deadlock &deadlock);
    void finish(const RunReport &report);

private:
    const QByteArray &nameOf(const VisitorState &trainer);

    Console &m_console;
    bool m_isFirst = true;
    /// As JSON, by trainer.
    std::vector<QByteArray> m_names;
};

} // namespace recreo::trainer
