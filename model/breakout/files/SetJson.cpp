#include "model/breakout/files/SetJson.h"

#include "model/arcade/text/Names.h"
#include "model/breakout/files/FileFault.h"

#include <QJsonArray>

namespace recreo::breakout {
namespace {

constexpr QLatin1StringView setFormat("recreo-bricks");
constexpr int setVersion = 1;

Level levelFromJson(const QJsonObject &json, int number)
{
    const auto wall = wallFromJson(json["rows"]);
    if (!wall)
        throw FileFault(FileFault::Cause::BadRows, number);
    if (const auto wallFault = check(*wall)) {
        FileFault fault(FileFault::Cause::Unwinnable, number);
        fault.wallFault = *wallFault;
        throw FileFault(fault);
    }
    const auto text = [&](const QJsonValue &value) {
        if (!value.isString() && !value.isUndefined() && !value.isNull())
            throw FileFault(FileFault::Cause::BadName, number);
        return checkedName(value.toString(), number);
    };
    return {text(json["name"]), text(json["author"]), *wall};
}

} // namespace

QJsonObject toJson(const LevelSet &set)
{
    QJsonArray levels;
    for (const Level &level : set.levels)
        levels.append(QJsonObject{{"name", level.name}, {"author", level.author}, {"rows", toJson(level.wall)}});
    return {{"format", setFormat}, {"version", setVersion}, {"name", set.name}, {"levels", levels}};
}

LevelSet setFromJson(const QJsonObject &json)
{
    if (json["format"] != setFormat)
        throw FileFault(FileFault::Cause::NotASet);
    if (json["version"].toDouble() > setVersion)
        throw FileFault(FileFault::Cause::NewerVersion);
    const QJsonArray levels = json["levels"].toArray();
    if (levels.isEmpty())
        throw FileFault(FileFault::Cause::NoLevels);
    if (levels.size() > LevelSet::maxLevels)
        throw FileFault(FileFault::Cause::TooManyLevels);

    LevelSet set{tidyName(json["name"].toString()), {}};
    for (const auto level : levels)
        set.levels.push_back(levelFromJson(level.toObject(), int(set.levels.size()) + 1));
    return set;
}

QJsonValue toJson(const Wall &wall)
{
    return QJsonArray::fromStringList(wall.toRows());
}

std::optional<Wall> wallFromJson(const QJsonValue &json)
{
    return Wall::fromRows(json.toVariant().toStringList());
}

QString checkedName(const QString &text, int levelNumber)
{
    QString name = tidyName(text);
    if (characterCount(name) > maxNameLength)
        throw FileFault(FileFault::Cause::BadName, levelNumber);
    return name;
}

} // namespace recreo::breakout
