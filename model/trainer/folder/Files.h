#pragma once

#include "model/arcade/text/Translator.h"

namespace recreo::trainer {

/// Thrown when a file of a Pokedex cannot be copied or deleted.
struct FileError {
    enum class Cause { CannotRead, CannotWrite, CannotDelete, IsLink, NotEmpty };

    Cause cause;
    QString path;
};

QString describe(const FileError &error, const Translator &translator);

/// Writes a new file, all of it or nothing, and creates its folder if need be. Throws FileError.
void writeNewFile(const QString &path, const QByteArray &contents);
/// Throws FileError.
QByteArray readWhole(const QString &path);

} // namespace recreo::trainer
