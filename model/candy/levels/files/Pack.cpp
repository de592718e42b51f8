#include "model/candy/levels/files/Pack.h"

#include "model/candy/levels/files/PackParser.h"
#include "model/candy/levels/files/Vocabulary.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

using namespace Qt::StringLiterals;

namespace recreo::candy {
namespace {

constexpr qint64 maxPackBytes = maxPackMebibytes << 20;

PackReading refusal(PackFault fault)
{
    return {{}, {std::move(fault)}};
}

} // namespace

PackReading readPack(QByteArray bytes, const ProgressReport &progress)
{
    if (bytes.size() > maxPackBytes)
        return refusal({PackFault::Problem::TooLarge});

    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    bytes = QString(decoder(bytes)).toUtf8();
    if (decoder.hasError())
        return refusal(faultAt(PackFault::Problem::NotText, bytes, bytes.indexOf("\uFFFD")));
    if (QByteArrayView(bytes).trimmed().isEmpty())
        return refusal({PackFault::Problem::Empty});
    return parsePack(bytes, progress);
}

PackReading readPackFile(const QString &path, const ProgressReport &progress)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return refusal({.problem = PackFault::Problem::Unreadable, .detail = file.errorString()});
    if (file.size() > maxPackBytes)
        return refusal({PackFault::Problem::TooLarge});

    QByteArray bytes = file.read(maxPackBytes + 1); // A pipe has no size to check.
    if (file.error() != QFile::NoError)
        return refusal({.problem = PackFault::Problem::Unreadable, .detail = file.errorString()});
    return readPack(std::move(bytes), progress);
}

QByteArray writeLevelList(const Pack &pack, const ProgressReport &progress)
{
    QByteArray text = "[";
    for (qsizetype index = 0; index < std::ssize(pack); ++index) {
        text += index == 0 ? "\n" : ",\n";
        text += writeLevel(pack[index]);
        progress(index, std::ssize(pack));
    }
    text += pack.empty() ? "]" : "\n  ]";
    return text;
}

QByteArray writePack(const Pack &pack, const ProgressReport &progress)
{
    const QString header = u"{\n  \"%1\": \"%2\",\n  \"%3\": %4,\n  \"%5\": "_s.arg(
        key::format, packFormat, key::version, QString::number(packVersion), key::levels);
    return writeLevelList(pack, progress).prepend(header.toUtf8()).append("\n}\n");
}

std::optional<QString> writePackFile(const QString &path, const Pack &pack, const ProgressReport &progress)
{
    const QByteArray text = writePack(pack, progress);
    const auto fill = [&](QFileDevice &file) {
        return file.open(QIODevice::WriteOnly) && file.write(text) == text.size();
    };

    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        QFile stream(path); // A pipe or a device must be written to, not replaced.
        return fill(stream) && stream.flush() ? std::nullopt : std::optional(stream.errorString());
    }
    QSaveFile file(path);
    return fill(file) && file.commit() ? std::nullopt : std::optional(file.errorString());
}

} // namespace recreo::candy
