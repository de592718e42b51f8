#pragma once

#include "model/heavenless/content/Vocabulary.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMetaEnum>

#include <optional>
#include <vector>

namespace recreo::heavenless::json {

/// One of the files under resources/heavenless. They are built in, so a fault in one ends the program.
QJsonObject shipped(const QString &name);

template <typename Enum>
QString nameOf(Enum value)
{
    return QString::fromLatin1(QMetaEnum::fromType<Enum>().valueToKey(int(value)));
}

template <typename Enum>
std::optional<Enum> named(const QJsonValue &name)
{
    bool isKnown = false;
    const int value = QMetaEnum::fromType<Enum>().keyToValue(name.toString().toLatin1(), &isKnown);
    return isKnown ? std::optional(Enum(value)) : std::nullopt;
}

/// For shipped files, where a missing name means the first value and an unknown one is a fault.
template <typename Enum>
Enum toEnum(const QJsonValue &name)
{
    const std::optional<Enum> value = name.isUndefined() ? Enum{} : named<Enum>(name);
    if (!value)
        qFatal("Heavenless's data has the unknown name %s", qPrintable(name.toString()));
    return *value;
}

template <typename Read>
auto toList(const QJsonValue &array, Read read)
{
    std::vector<decltype(read(array))> list;
    for (const auto &element : array.toArray())
        list.push_back(read(element));
    return list;
}

/// What `read` makes of each value of an enum, in order.
template <typename Enum, typename Read>
auto forEachOf(Read read)
{
    const int count = QMetaEnum::fromType<Enum>().keyCount();
    std::vector<decltype(read(Enum{}))> list;
    list.reserve(count);
    for (int index = 0; index < count; ++index)
        list.push_back(read(Enum(index)));
    return list;
}

inline Vec2 toPoint(const QJsonValue &pair)
{
    return {pair[0].toDouble(), pair[1].toDouble()};
}

} // namespace recreo::heavenless::json
