#pragma once

#include "model/arcade/storage/StorageError.h"

#include <QVariant>

#include <memory>
#include <optional>
#include <type_traits>

class QSqlDatabase;
class QSqlQuery;

namespace recreo {

/// A prepared SQL statement with `?` placeholders. It throws StorageError on any failure.
/// Values are numbers, enums, QString, QByteArray, or optionals of them; only an empty optional is NULL.
class Statement {
public:
    Statement(const QSqlDatabase &connection, const QString &sql);
    Statement(Statement &&other) noexcept;
    ~Statement();

    template <typename... Values>
    Statement &run(const Values &...values)
    {
        [[maybe_unused]] int index = 0;
        (bind(index++, toVariant(values)), ...);
        execute();
        return *this;
    }

    /// Steps to the next row, and says whether there is one.
    bool next();

    template <typename T>
    T get(int column) const
    {
        if constexpr (std::is_enum_v<T>)
            return T(value(column).toLongLong());
        else
            return value(column).value<T>();
    }
    bool isNull(int column) const { return value(column).isNull(); }

    /// The first column of the next row.
    template <typename T>
    std::optional<T> single()
    {
        return next() && !isNull(0) ? std::optional(get<T>(0)) : std::nullopt;
    }

private:
    template <typename T>
    static QVariant toVariant(const T &value)
    {
        if constexpr (std::is_enum_v<T> || std::is_integral_v<T>)
            return qint64(value);
        else if constexpr (requires { value.has_value(); })
            return value ? toVariant(*value) : QVariant();
        else if constexpr (std::is_same_v<T, QString> || std::is_same_v<T, QByteArray>)
            return value.isNull() ? T("") : value; // Qt would bind a default one as NULL.
        else
            return value;
    }

    void bind(int index, const QVariant &value);
    void execute();
    QVariant value(int column) const;
    [[noreturn]] void fail() const;

    std::unique_ptr<QSqlQuery> m_query;
    QString m_path;
};

} // namespace recreo
