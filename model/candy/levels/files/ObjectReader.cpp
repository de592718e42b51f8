#include "model/candy/levels/files/ObjectReader.h"

#include <algorithm>

namespace recreo::candy {
namespace {

bool isLeftOut(const QJsonValue &value)
{
    return value.isUndefined() || value.isNull();
}

/// The key that `typed` is most like, going by how many of its letters come in the same order. It may find none.
QString nearestKey(const QString &typed, const std::vector<QLatin1StringView> &keys)
{
    constexpr qsizetype mostSlips = 3;
    QString nearest;
    qsizetype fewestSlips = mostSlips + 1;
    for (const QLatin1StringView key : keys) {
        if (typed.size() > key.size() + mostSlips)
            continue;
        std::vector<qsizetype> shared(key.size() + 1); // The longest common subsequence, a row at a time.
        for (const QChar letter : typed) {
            const std::vector<qsizetype> above = shared;
            for (qsizetype i = 0; i < key.size(); ++i) {
                const bool isSame = letter.toLower() == QChar(key[i]).toLower();
                shared[i + 1] = isSame ? above[i] + 1 : std::max(above[i + 1], shared[i]);
            }
        }
        const qsizetype slips = typed.size() + key.size() - 2 * shared.back();
        if (slips < fewestSlips && slips < shared.back()) {
            nearest = key;
            fewestSlips = slips;
        }
    }
    return nearest;
}

} // namespace

ObjectReader::ObjectReader(QJsonObject object, Keys required, Keys optional, PackFaults &faults)
    : m_object(std::move(object)), m_faults(faults)
{
    std::vector<QLatin1StringView> known(required);
    known.insert(known.end(), optional);
    const auto isPresent = [this](QLatin1StringView key) { return m_object.contains(key); };
    if (std::ranges::count_if(known, isPresent) < m_object.size()) {
        for (const QString &key : m_object.keys()) {
            if (std::ranges::none_of(known, [&](QLatin1StringView candidate) { return key == candidate; }))
                report(PackFault::Problem::UnknownKey, key, nearestKey(key, known));
        }
    }
    for (const QLatin1StringView key : required) {
        if (isLeftOut(m_object.value(key)))
            report(PackFault::Problem::MissingKey, key);
    }
}

std::optional<QString> ObjectReader::text(QLatin1StringView key)
{
    const auto value = take(key, QJsonValue::String, PackFault::Problem::NotAString);
    return value ? std::optional(value->toString()) : std::nullopt;
}

std::optional<bool> ObjectReader::boolean(QLatin1StringView key)
{
    const auto value = take(key, QJsonValue::Bool, PackFault::Problem::NotABoolean);
    return value ? std::optional(value->toBool()) : std::nullopt;
}

std::optional<QJsonArray> ObjectReader::list(QLatin1StringView key)
{
    const auto value = take(key, QJsonValue::Array, PackFault::Problem::NotAList);
    return value ? std::optional(value->toArray()) : std::nullopt;
}

std::optional<int> ObjectReader::number(QLatin1StringView key) const
{
    const QJsonValue value = m_object.value(key);
    return isLeftOut(value) ? std::nullopt : std::optional(wholeNumber(value));
}

void ObjectReader::report(PackFault::Problem problem, const QString &key, const QString &detail)
{
    m_faults.push_back({problem, key, detail});
}

std::optional<QJsonValue> ObjectReader::take(QLatin1StringView key, QJsonValue::Type type, PackFault::Problem otherwise)
{
    QJsonValue value = m_object.value(key);
    if (value.type() == type)
        return value;
    if (!isLeftOut(value))
        report(otherwise, key);
    return std::nullopt;
}

int wholeNumber(const QJsonValue &value)
{
    if (!value.isString())
        return value.toInt(noNumber);
    bool isNumber = false;
    const int number = value.toString().toInt(&isNumber);
    return isNumber ? number : noNumber;
}

} // namespace recreo::candy
