#include "model/breakout/files/SetFile.h"

#include "model/arcade/Files.h"
#include "model/arcade/text/Names.h"
#include "model/breakout/files/SetJson.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QStringDecoder>

namespace recreo::breakout {
namespace {

QByteArray readLimited(const QString &path)
{
    FileContents file = readFile(path, qint64(maxFileMebibytes) << 20);
    if (file.failure)
        throw FileFault(FileFault::Cause::Unreadable, 0, *file.failure);
    if (file.isTooLarge)
        throw FileFault(FileFault::Cause::TooLarge);
    return std::move(file.bytes);
}

/// A byte order mark overrules the format's own encoding.
QString decoded(const QByteArray &bytes, QStringConverter::Encoding usual)
{
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(usual))(bytes);
}

LevelSet parseExported(const QByteArray &utf8)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (document.isNull())
        throw FileFault(FileFault::Cause::NotJson, int(utf8.left(error.offset).count('\n')) + 1, error.errorString());
    return setFromJson(document.object());
}

} // namespace

SetFile parseSetFile(const QByteArray &bytes)
{
    SetFile file;
    const QString text = decoded(bytes, QStringConverter::Latin1);
    if (QStringView(text).trimmed().startsWith(u'{')) {
        file.set = parseExported(decoded(bytes, QStringConverter::Utf8).toUtf8());
        return file;
    }
    ConvertedLevels converted = readLBreakout(text);
    if (converted.levels.empty())
        throw FileFault(converted.skipped.empty() ? FileFault::Cause::NoLevels : FileFault::Cause::NothingToBreak);
    file.set.levels = std::move(converted.levels);
    file.skipped = std::move(converted.skipped);
    return file;
}

SetFile readSetFile(const QString &path)
{
    SetFile file;
    try {
        file = parseSetFile(readLimited(path));
    } catch (const FileFault &fault) {
        file.fault = fault;
    }
    file.path = path;
    if (file.set.name.isEmpty())
        file.set.name = tidyName(QFileInfo(path).fileName());
    return file;
}

std::optional<QString> writeSetFile(const QString &path, const LevelSet &set)
{
    return replaceFile(path, QJsonDocument(toJson(set)).toJson());
}

} // namespace recreo::breakout
