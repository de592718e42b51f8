#include "model/candy/levels/LevelFault.h"

#include "model/arcade/text/Names.h"
#include "model/candy/levels/Wording.h"

namespace recreo::candy {
namespace {

void checkRange(LevelFaults &faults, LevelFault::Field field, int value, Range range)
{
    if (!range.contains(value))
        faults.push_back({field, LevelFault::Problem::OutOfRange, range});
}

} // namespace

Range limits::count(Objective::Type type, const Level &level)
{
    constexpr Range explosions{1, 999};
    constexpr Range candies{4, 16};
    if (type == Objective::Type::Explosions)
        return explosions;
    const bool hasBoard = side.contains(level.rows) && side.contains(level.columns);
    return hasBoard ? Range{candies.low, std::min(candies.high, level.rows * level.columns)} : candies;
}

LevelFaults checkObjective(const Objective &objective, const Level &level)
{
    using enum LevelFault::Field;
    LevelFaults faults;
    if (!level.colors.contains(objective.color))
        faults.push_back({.field = Color, .problem = LevelFault::Problem::ForeignColor, .objective = objective});
    checkRange(faults, Count, objective.count, limits::count(objective.type, level));
    checkRange(faults, Bonus, objective.bonus, limits::bonus);
    return faults;
}

LevelFaults checkLevel(const Level &level)
{
    using enum LevelFault::Field;
    using enum LevelFault::Problem;
    LevelFaults faults;
    const QString name = tidyName(level.name);
    if (name.isEmpty())
        faults.push_back({Name, NoName});
    if (characterCount(name) > limits::nameLength)
        faults.push_back({Name, NameTooLong});
    checkRange(faults, Rows, level.rows, limits::side);
    checkRange(faults, Columns, level.columns, limits::side);
    if (!limits::colors.contains(level.colors.size()))
        faults.push_back({Colors, TooFewColors});
    checkRange(faults, MaxMoves, level.maxMoves, limits::moves);
    checkRange(faults, MinScore, level.minScore, limits::minScore);
    if (std::ssize(level.objectives) > Level::maxObjectives)
        faults.push_back({Objectives, TooManyObjectives});

    for (int index = 0; index < std::ssize(level.objectives); ++index) {
        for (LevelFault fault : checkObjective(level.objectives[index], level)) {
            if (fault.problem == ForeignColor)
                fault = {Colors, ColorInUse};
            fault.objectiveIndex = index;
            fault.objective = level.objectives[index];
            faults.push_back(fault);
        }
    }
    return faults;
}

QString describe(Range range, const Translator &translator)
{
    return translator.translate("LevelFault", "%1 to %2").arg(range.low).arg(range.high);
}

QString describe(const LevelFault &fault, const Translator &translator)
{
    using enum LevelFault::Problem;
    const QLocale locale = translator.locale();
    switch (fault.problem) {
    case NoName: return translator.translate("LevelFault", "Give the level a name.");
    case NameTooLong:
        return translator.translate("LevelFault", "Shorten the name to %1 characters.").arg(limits::nameLength);
    case NameTaken: return translator.translate("LevelFault", "Another level has this name. Choose a different one.");
    case OutOfRange:
        return translator.translate("LevelFault", "Enter a whole number from %1 to %2.")
            .arg(locale.toString(fault.range.low), locale.toString(fault.range.high));
    case TooFewColors: return translator.translate("LevelFault", "Choose at least %1 candies.").arg(limits::colors.low);
    case ColorInUse:
        return translator
            .translate("LevelFault", "Objective %1, “%2”, needs %3. Add that candy or change the objective.")
            .arg(QString::number(fault.objectiveIndex.value_or(0) + 1), describe(fault.objective, translator),
                 colorName(fault.objective.color, translator));
    case NoObjectives: return translator.translate("LevelFault", "Add an objective, or check “Score only”.");
    case TooManyObjectives:
        return translator.translate("LevelFault", "A level can have up to %1 objectives.").arg(Level::maxObjectives);
    case NoColor: return translator.translate("LevelFault", "Choose a color.");
    case ForeignColor: break;
    }
    return translator.translate("LevelFault", "The level has no %1 candies. Choose one of its colors.")
        .arg(colorName(fault.objective.color, translator));
}

FaultTexts describe(const LevelFaults &faults, const Translator &translator)
{
    FaultTexts texts;
    for (const LevelFault &fault : faults) {
        const QString text = describe(fault, translator);
        if (fault.objectiveIndex && fault.field != LevelFault::Field::Colors)
            texts[LevelFault::Field::Objectives] << describe(fault.objective, translator) + ": " + text;
        else
            texts[fault.field] << text;
    }
    return texts;
}

} // namespace recreo::candy
