#include "view/web/Fields.h"

#include <QByteArrayList>

namespace recreo::web {

// QUrlQuery knows nothing of the plus sign that forms send for a space, and leaves typed percent signs as they are.

Fields Fields::decode(const QByteArray &encoded)
{
    const auto textOf = [](QByteArray part) { return QString::fromUtf8(part.replace('+', ' ').percentDecoded()); };
    Fields fields;
    for (const QByteArray &entry : encoded.split('&')) {
        if (const qsizetype equals = entry.indexOf('='); equals > 0)
            fields.set(textOf(entry.first(equals)), textOf(entry.sliced(equals + 1)));
    }
    return fields;
}

QByteArray Fields::encode() const
{
    QByteArrayList parts;
    for (const auto [name, text] : entries())
        parts << name.toUtf8().toPercentEncoding() + '=' + text.toUtf8().toPercentEncoding();
    return parts.join('&');
}

void Fields::setFlag(const QString &name, bool isOn)
{
    if (isOn)
        setNumber(name, 1);
}

} // namespace recreo::web
