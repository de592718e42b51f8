#include "model/breakout/files/SetFile.h"
#include "model/breakout/files/SetJson.h"

#include <QJsonDocument>

namespace recreo::breakout {
namespace {

std::optional<LevelSet> setIn(const QByteArray &bytes)
{
    try {
        return parseSetFile(bytes).set;
    } catch (const FileFault &) {
        return std::nullopt;
    }
}

} // namespace

/// Whatever is accepted must export to a file that imports the same, which also shows that each level can be won.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    const auto set = setIn(QByteArray(data, qsizetype(size)));
    if (set && setIn(QJsonDocument(toJson(*set)).toJson()) != set)
        qFatal("An imported set did not survive being exported");
    return 0;
}

} // namespace recreo::breakout
