#pragma once

#include "model/breakout/files/FileFault.h"
#include "model/breakout/files/LBreakout.h"

namespace recreo::breakout {

/// What came of reading one file. With a fault, there are no levels.
struct SetFile {
    QString path;
    LevelSet set;
    std::vector<SkippedLevel> skipped;
    std::optional<FileFault> fault;
};

/// Reads an exported set or an LBreakout one. Throws FileFault.
SetFile parseSetFile(const QByteArray &bytes);
/// Returns the fault instead. A set with no name of its own takes the file's.
SetFile readSetFile(const QString &path);

/// Replaces the file whole or not at all. On failure it returns the system's reason.
std::optional<QString> writeSetFile(const QString &path, const LevelSet &set);

} // namespace recreo::breakout
