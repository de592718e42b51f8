#include "model/candy/levels/Wording.h"

#include <QStringList>

using namespace Qt::StringLiterals;

namespace recreo::candy {

QString colorName(Color color, const Translator &translator)
{
    switch (color) {
    case Color::Yellow: return translator.translate("Level", "yellow");
    case Color::Blue: return translator.translate("Level", "blue");
    case Color::Green: return translator.translate("Level", "green");
    case Color::Red: return translator.translate("Level", "red");
    case Color::Orange: return translator.translate("Level", "orange");
    case Color::Violet: break;
    }
    return translator.translate("Level", "violet");
}

QString colorTitle(Color color, const Translator &translator)
{
    QString name = colorName(color, translator);
    name[0] = name[0].toUpper();
    return name;
}

QString describe(Difficulty difficulty, const Translator &translator)
{
    switch (difficulty) {
    case Difficulty::Easy: return translator.translate("Level", "Easy");
    case Difficulty::Medium: return translator.translate("Level", "Medium");
    case Difficulty::Hard: break;
    }
    return translator.translate("Level", "Hard");
}

QString describe(Objective::Type type, const Translator &translator)
{
    return type == Objective::Type::Explosions ? translator.translate("Level", "Explosions of a color")
                                               : translator.translate("Level", "Big explosion");
}

QString describe(const Objective &objective, const Translator &translator)
{
    const QString color = colorName(objective.color, translator);
    if (objective.type == Objective::Type::Explosions)
        return translator.translate("Level", "Make %n %1 explosion(s)", nullptr, objective.count).arg(color);
    return translator.translate("Level", "Explode %1 %2 candies at once").arg(QString::number(objective.count), color);
}

QString describeWithBonus(const Objective &objective, const Translator &translator)
{
    const QString sentence = describe(objective, translator);
    return objective.bonus == 0 ? sentence : u"%1 (+%2)"_s.arg(sentence, translator.locale().toString(objective.bonus));
}

QString describeBriefly(const Objective &objective)
{
    return (objective.type == Objective::Type::Explosions ? u"×%1"_s : u"%1+"_s).arg(objective.count);
}

QString describeObjectives(const Level &level, const Translator &translator)
{
    if (level.objectives.empty())
        return translator.translate("Level", "Score only");
    QStringList sentences;
    for (const Objective &objective : level.objectives)
        sentences << describe(objective, translator);
    return sentences.join("; "_L1);
}

QString describeSize(const Level &level)
{
    return u"%1 × %2"_s.arg(level.rows).arg(level.columns);
}

} // namespace recreo::candy
