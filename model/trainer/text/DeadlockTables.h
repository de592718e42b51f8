#pragma once

#include "model/arcade/text/Translator.h"
#include "model/trainer/rules/Deadlock.h"

#include <array>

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

/// Allocation, request and availability. On a map of many nests, only those held or awaited get a column.
std::array<ResourceTable, 3> tablesOf(const Deadlock &deadlock, const Translator &translator);

} // namespace recreo::trainer
