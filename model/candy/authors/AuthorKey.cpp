#include "model/candy/authors/AuthorKey.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QStringList>

#include <array>

namespace recreo::candy {
namespace {

using KeyBits = std::array<quint32, 4>;

} // namespace

AuthorKey AuthorKey::generate()
{
    KeyBits bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    return AuthorKey(QByteArray(reinterpret_cast<const char *>(bits.data()), sizeof bits));
}

std::optional<AuthorKey> AuthorKey::fromText(const QString &typed)
{
    QString digits = typed.toLower();
    digits.removeIf([](QChar c) { return !c.isLetterOrNumber(); });
    const QByteArray bytes = QByteArray::fromHex(digits.toLatin1());
    if (bytes.size() != sizeof(KeyBits) || digits != QLatin1StringView(bytes.toHex()))
        return std::nullopt;
    return AuthorKey(bytes);
}

QString AuthorKey::text() const
{
    constexpr int bytesInGroup = 2;
    QStringList groups;
    for (qsizetype start = 0; start < m_bytes.size(); start += bytesInGroup)
        groups << QString::fromLatin1(m_bytes.mid(start, bytesInGroup).toHex());
    return groups.join(u'-');
}

QByteArray AuthorKey::hash() const
{
    return QCryptographicHash::hash(m_bytes, QCryptographicHash::Sha256);
}

} // namespace recreo::candy
