#pragma once

#include "model/breakout/files/SetFile.h"
#include "model/breakout/levels/SetRepository.h"

namespace recreo::breakout {

struct ImportReport {
    int addedSets = 0;
    int addedLevels = 0;
    /// Sets that were stored already.
    int knownSets = 0;
    /// The first set that is now stored, whether new or known.
    std::optional<SetId> firstSet;
    /// The files that were refused, or that had levels left out.
    std::vector<SetFile> remarks;

    bool hasFaults() const;
    QString summary(const Translator &translator) const;
    /// A line for each refused file and each skipped level.
    QStringList details(const Translator &translator) const;
};

/// Stores each file that could be read, unless it is stored already.
ImportReport importSets(Database &database, const std::vector<SetFile> &files);

} // namespace recreo::breakout
