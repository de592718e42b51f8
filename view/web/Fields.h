#pragma once

#include <QMap>
#include <QString>

namespace recreo::web {

/// The names and values of a form or a query. Of two with one name, the later stands.
class Fields {
public:
    /// Reads application/x-www-form-urlencoded.
    static Fields decode(const QByteArray &encoded);
    /// Equal fields give equal bytes.
    QByteArray encode() const;

    bool has(const QString &name) const { return m_values.contains(name); }
    QString text(const QString &name) const { return m_values.value(name); }
    /// Zero if it is missing, or is not a number of that size.
    template <typename Number = int>
    Number number(const QString &name) const
    {
        if constexpr (sizeof(Number) == sizeof(qint64))
            return Number(text(name).toLongLong());
        else
            return text(name).toInt();
    }

    void set(const QString &name, const QString &text) { m_values.insert(name, text); }
    template <typename Number>
    void setNumber(const QString &name, Number number)
    {
        set(name, QString::number(qint64(number)));
    }
    /// As a check box does it: a flag that is off is left out.
    void setFlag(const QString &name, bool isOn);

    auto entries() const { return m_values.asKeyValueRange(); }

private:
    QMap<QString, QString> m_values;
};

} // namespace recreo::web
