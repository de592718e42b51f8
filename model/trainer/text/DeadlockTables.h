#pragma once

#include "model/arcade/text/Translator.h"
#include "model/trainer/rules/Deadlock.h"

#include <limits>

namespace recreo::trainer {

/// One of the matrices of the textbook algorithm, with a column for each nest.
struct ResourceTable {
    struct Row {
        QString trainer;
        std::vector<int> counts;
        bool isInDeadlock = false;
    };

    QString title;
    /// The nests' identifiers.
    QStringList columns;
    std::vector<Row> rows = {};
};

struct DeadlockTables {
    ResourceTable allocation;
    ResourceTable request;
    ResourceTable available;
};

/// The members come first. On a map of many nests, only those that a row holds or awaits get a column.
DeadlockTables tablesOf(const Deadlock &deadlock, const Translator &translator,
                        std::size_t mostRows = std::numeric_limits<std::size_t>::max());

} // namespace recreo::trainer
