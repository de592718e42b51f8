#pragma once

#include "model/breakout/levels/LevelSet.h"

namespace recreo::breakout {

/// A level with no brick that a ball could break.
struct SkippedLevel {
    /// Its place in the file, from 1.
    int number = 0;
    QString name;
};

struct ConvertedLevels {
    std::vector<Level> levels;
    std::vector<SkippedLevel> skipped;
};

/// Turns the text of an LBreakout set into levels that can all be won. Throws FileFault.
ConvertedLevels readLBreakout(QStringView text);

/// The sets that an installed LBreakoutHD or LBreakout2 has left on this computer.
QStringList installedLBreakoutFiles();

} // namespace recreo::breakout
