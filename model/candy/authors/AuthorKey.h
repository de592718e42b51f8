#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace recreo::candy {

/// The secret that proves a name: 128 random bits. Only its hash is ever stored.
class AuthorKey {
public:
    static AuthorKey generate();
    /// Reads text(), whatever became of its letter case, dashes and spaces.
    static std::optional<AuthorKey> fromText(const QString &typed);

    /// Hexadecimal, in groups of four with dashes between.
    QString text() const;
    /// A key cannot be guessed, so a quick hash is enough.
    QByteArray hash() const;

private:
    explicit AuthorKey(QByteArray bytes) : m_bytes(std::move(bytes)) {}

    QByteArray m_bytes;
};

} // namespace recreo::candy
