#pragma once

#include "model/candy/levels/files/PackFault.h"

#include <QJsonArray>
#include <QJsonObject>

namespace recreo::candy {

/// Takes typed values out of one JSON object of a level file, and notes what is missing, misspelt or of another type.
class ObjectReader {
public:
    using Keys = std::initializer_list<QLatin1StringView>;

    /// Any key outside `required` and `optional` is a fault. A null counts as left out.
    ObjectReader(QJsonObject object, Keys required, Keys optional, PackFaults &faults);

    /// These are empty if the key is left out or faulty.
    std::optional<QString> text(QLatin1StringView key);
    std::optional<bool> boolean(QLatin1StringView key);
    std::optional<QJsonArray> list(QLatin1StringView key);
    /// Empty if the key is left out. What is not a whole number gives `noNumber`, for a range check to refuse.
    std::optional<int> number(QLatin1StringView key) const;

    void report(PackFault::Problem problem, const QString &key, const QString &detail = {});

private:
    std::optional<QJsonValue> take(QLatin1StringView key, QJsonValue::Type type, PackFault::Problem otherwise);

    QJsonObject m_object;
    PackFaults &m_faults;
};

/// Reads 8, 8.0 and "8". Anything else gives `noNumber`.
int wholeNumber(const QJsonValue &value);

} // namespace recreo::candy
