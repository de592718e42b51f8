#include "model/heavenless/content/Json.h"

#include <QFile>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace recreo::heavenless::json {

QJsonObject shipped(const QString &name)
{
    QFile file(u":/heavenless/%1.json"_s.arg(name));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("%s was not built into this program", qPrintable(file.fileName()));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(file.readAll(), &error);
    if (document.isNull())
        qFatal("%s, byte %d: %s", qPrintable(file.fileName()), error.offset, qPrintable(error.errorString()));
    return document.object();
}

} // namespace recreo::heavenless::json
