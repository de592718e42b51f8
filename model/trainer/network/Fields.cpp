#include "model/trainer/network/Fields.h"

#include <QJsonDocument>

namespace recreo::trainer {

Fields::Fields(const QJsonValue &value) : m_object(value.toObject())
{
    if (!value.isObject())
        throw Garbled();
}

Fields Fields::parse(const QByteArray &line)
{
    return Fields(QJsonDocument::fromJson(line).object());
}

QString Fields::text(QStringView key) const
{
    const QJsonValue value = m_object[key];
    if (!value.isString())
        throw Garbled();
    return value.toString();
}

QString Fields::name(QStringView key) const
{
    QString name = text(key);
    const auto isControl = [](QChar c) { return c.category() == QChar::Other_Control; };
    if (name.isEmpty() || name.toUtf8().size() > maxNameBytes || std::ranges::any_of(std::as_const(name), isControl))
        throw Garbled();
    return name;
}

bool Fields::flag(QStringView key) const
{
    if (!m_object[key].isBool())
        throw Garbled();
    return m_object[key].toBool();
}

qint64 Fields::integer(QStringView key, qint64 highest) const
{
    const qint64 number = m_object[key].toInteger(-1);
    if (number < 0 || number > highest)
        throw Garbled();
    return number;
}

int Fields::number(QStringView key, int highest) const
{
    return int(integer(key, highest));
}

Millis Fields::time(QStringView key) const
{
    constexpr Millis longest = std::chrono::years(100);
    return Millis(integer(key, longest.count()));
}

Position Fields::position(QStringView key) const
{
    const Fields cell = object(key);
    return {cell.number(u"x", areaSize - 1), cell.number(u"y", areaSize - 1)};
}

Element Fields::element(QStringView key) const
{
    const auto element = elementNamed(text(key));
    if (!element)
        throw Garbled();
    return *element;
}

Creature Fields::creature(QStringView key) const
{
    const Fields fields = object(key);
    Creature creature{fields.name(u"species"), fields.number(u"level", maxLevel), {fields.element(u"element")}};
    if (fields.has(u"secondElement"))
        creature.typing.second = fields.element(u"secondElement");
    if (fields.has(u"file"))
        creature.file = fields.name(u"file");
    return creature;
}

Bout Fields::bout() const
{
    const auto fighter = [](const Fields &side) { return Fighter{side.name(u"trainer"), side.creature(u"creature")}; };
    return {fighter(object(u"first")), fighter(object(u"second"))};
}

QJsonObject toJson(Position position)
{
    return {{"x", position.x}, {"y", position.y}};
}

QJsonObject toJson(const Creature &creature)
{
    QJsonObject json{
        {"species", creature.species}, {"level", creature.level}, {"element", keyOf(creature.typing.first)}};
    if (creature.typing.second)
        json["secondElement"] = keyOf(*creature.typing.second);
    if (!creature.file.isEmpty())
        json["file"] = creature.file;
    return json;
}

QJsonObject toJson(const Bout &bout)
{
    const auto side = [](const Fighter &fighter) {
        return QJsonObject{{"trainer", fighter.trainer}, {"creature", toJson(fighter.creature)}};
    };
    return {{"first", side(bout.first)}, {"second", side(bout.second)}};
}

QByteArray toLine(const char *type, QJsonObject fields)
{
    fields.insert(QLatin1StringView("type"), QLatin1StringView(type));
    return QJsonDocument(fields).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace recreo::trainer
