#pragma once

#include <QStringList>

namespace recreo::test {

struct Finished {
    /// -1 if it crashed, hung or did not start.
    int status = -1;
    QString output;
    QString messages;
};

/// Where the build put "recreo", "mapa" or another of the programs.
QString programPath(const QString &name);

/// Runs one of the programs to its end.
Finished runProgram(const QString &name, const QStringList &arguments, const QByteArray &input = {});

/// Returns `path`, after creating its folder and writing it.
QString writeFile(const QString &path, const QByteArray &contents);
QByteArray readFile(const QString &path);

} // namespace recreo::test
