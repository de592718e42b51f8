#include "model/candy/levels/files/LevelJson.h"

#include "model/arcade/text/Names.h"
#include "model/candy/levels/files/ObjectReader.h"
#include "model/candy/levels/files/Vocabulary.h"

#include <QJsonDocument>

#include <algorithm>

namespace recreo::candy {
namespace {

QString readName(ObjectReader &reader)
{
    // Tidying takes the square of a run of accents, so a name that is far too long anyway is cut first.
    constexpr qsizetype longestWorthTidying = 8 * limits::nameLength;
    const QString typed = reader.text(key::name).value_or(QString()).simplified();
    return tidyName(typed.left(longestWorthTidying));
}

std::optional<Color> readColor(ObjectReader &reader, QLatin1StringView key, const QString &word)
{
    const auto color = colorFromKeyword(word);
    if (!color)
        reader.report(PackFault::Problem::UnknownColor, key, word);
    return color;
}

ColorSet readColors(ObjectReader &reader)
{
    ColorSet colors;
    const QJsonArray words = reader.list(key::colors).value_or(QJsonArray());
    for (const auto &word : words) {
        const auto color =
            readColor(reader, key::colors, word.isString() ? word.toString() : word.toVariant().toString());
        if (!color)
            continue;
        if (colors.contains(*color))
            reader.report(PackFault::Problem::RepeatedColor, key::colors, word.toString());
        colors.set(*color, true);
    }
    return colors;
}

Objective readObjective(const QJsonValue &value, PackFaults &faults)
{
    Objective objective;
    if (!value.isObject()) {
        faults.push_back({PackFault::Problem::NotAnObject});
        return objective;
    }
    ObjectReader reader(value.toObject(), {key::type, key::color, key::count}, {key::bonus}, faults);
    if (const auto word = reader.text(key::type)) {
        if (const auto type = objectiveTypeFromKeyword(*word))
            objective.type = *type;
        else
            reader.report(PackFault::Problem::UnknownType, key::type, *word);
    }
    if (const auto word = reader.text(key::color))
        objective.color = readColor(reader, key::color, *word).value_or(objective.color);
    objective.count = reader.number(key::count).value_or(noNumber);
    objective.bonus = reader.number(key::bonus).value_or(Objective::defaultBonus);
    return objective;
}

/// Adds what the rules refuse, except about fields that could not even be read.
void addInvalidFields(const Level &level, PackFaults &faults)
{
    const auto misread = std::ssize(faults);
    const auto wasMisread = [&](int objectiveNumber, QLatin1StringView key) {
        return std::any_of(faults.begin(), faults.begin() + misread, [&](const PackFault &fault) {
            return fault.objectiveNumber == objectiveNumber &&
                   (fault.field == key || fault.problem == PackFault::Problem::NotAnObject);
        });
    };
    for (LevelFault invalid : checkLevel(level)) {
        if (invalid.problem == LevelFault::Problem::ColorInUse) {
            if (wasMisread(0, key::colors))
                continue;
            invalid.field = LevelFault::Field::Color;
            invalid.problem = LevelFault::Problem::ForeignColor;
        }
        const int objectiveNumber = invalid.objectiveIndex.value_or(-1) + 1;
        if (!wasMisread(objectiveNumber, keyword(invalid.field)))
            faults.push_back({.field = keyword(invalid.field), .invalid = invalid, .objectiveNumber = objectiveNumber});
    }
}

QByteArray quotedWord(QLatin1StringView word)
{
    return '"' + QByteArray(word.data(), word.size()) + '"';
}

QByteArray quotedText(const QString &text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QByteArray member(QLatin1StringView key, const QByteArray &value)
{
    return quotedWord(key) + ": " + value;
}

QByteArray member(QLatin1StringView key, int value)
{
    return member(key, QByteArray::number(value));
}

QByteArray writeObjective(const Objective &objective)
{
    const QByteArrayList members{member(key::type, quotedWord(keyword(objective.type))),
                                 member(key::color, quotedWord(keyword(objective.color))),
                                 member(key::count, objective.count), member(key::bonus, objective.bonus)};
    return "\n        {" + members.join(", ") + '}';
}

} // namespace

QJsonObject levelToJson(const Level &level)
{
    return QJsonDocument::fromJson(writeLevel({level})).object();
}

std::optional<Level> levelFromJson(const QJsonObject &object)
{
    auto [entry, faults] = readLevel(object);
    return faults.empty() ? std::optional(std::move(entry.level)) : std::nullopt;
}

std::pair<PackLevel, PackFaults> readLevel(const QJsonValue &value)
{
    if (!value.isObject())
        return {{}, {{PackFault::Problem::NotAnObject}}};

    PackFaults faults;
    ObjectReader reader(value.toObject(),
                        {key::name, key::rows, key::columns, key::colors, key::maxMoves, key::minScore},
                        {key::onPath, key::objectives}, faults);
    Level level;
    level.name = readName(reader);
    level.rows = reader.number(key::rows).value_or(noNumber);
    level.columns = reader.number(key::columns).value_or(noNumber);
    level.colors = readColors(reader);
    level.maxMoves = reader.number(key::maxMoves).value_or(noNumber);
    level.minScore = reader.number(key::minScore).value_or(noNumber);
    const bool onPath = reader.boolean(key::onPath).value_or(true);
    const QJsonArray objectives = reader.list(key::objectives).value_or(QJsonArray());
    for (const auto &objective : objectives) {
        const auto known = std::ssize(faults);
        level.objectives.push_back(readObjective(objective, faults));
        for (auto fault = faults.begin() + known; fault != faults.end(); ++fault)
            fault->objectiveNumber = int(level.objectives.size());
    }
    addInvalidFields(level, faults);
    return {PackLevel{std::move(level), onPath}, std::move(faults)};
}

QByteArray writeLevel(const PackLevel &entry)
{
    const Level &level = entry.level;
    QByteArrayList colors;
    for (const Color color : allColors) {
        if (level.colors.contains(color))
            colors << quotedWord(keyword(color));
    }
    QByteArrayList objectives;
    for (const Objective &objective : level.objectives)
        objectives << writeObjective(objective);

    QByteArrayList lines{
        member(key::name, quotedText(level.name)),
        member(key::rows, level.rows) + ", " + member(key::columns, level.columns),
        member(key::colors, '[' + colors.join(", ") + ']'),
        member(key::maxMoves, level.maxMoves) + ", " + member(key::minScore, level.minScore),
    };
    if (!entry.onPath)
        lines << member(key::onPath, "false");
    lines << member(key::objectives, '[' + objectives.join(',') + (objectives.isEmpty() ? "]" : "\n      ]"));
    return "    {\n      " + lines.join(",\n      ") + "\n    }";
}

} // namespace recreo::candy
