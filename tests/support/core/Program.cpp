#include "tests/support/core/Program.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>

namespace recreo::test {

QString programPath(const QString &name)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../bin/" + name);
}

Finished runProgram(const QString &name, const QStringList &arguments, const QByteArray &input)
{
    constexpr int patienceMs = 300'000;
    QProcess process;
    process.start(programPath(name), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QString writeFile(const QString &path, const QByteArray &contents)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

} // namespace recreo::test
