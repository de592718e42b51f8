#include "model/candy/levels/files/Vocabulary.h"

using namespace Qt::StringLiterals;

namespace recreo::candy {
namespace {

/// The first six are in the order of Color, and are the ones that get written.
constexpr std::array<std::pair<QLatin1StringView, Color>, 13> colorWords{{
    {"yellow"_L1, Color::Yellow},
    {"blue"_L1, Color::Blue},
    {"green"_L1, Color::Green},
    {"red"_L1, Color::Red},
    {"orange"_L1, Color::Orange},
    {"violet"_L1, Color::Violet},
    {"amarillo"_L1, Color::Yellow},
    {"celeste"_L1, Color::Blue},
    {"azul"_L1, Color::Blue},
    {"verde"_L1, Color::Green},
    {"rojo"_L1, Color::Red},
    {"naranja"_L1, Color::Orange},
    {"violeta"_L1, Color::Violet},
}};

bool spells(QStringView typed, QLatin1StringView word)
{
    typed = typed.trimmed();
    return typed.size() == word.size() && typed.compare(word, Qt::CaseInsensitive) == 0;
}

} // namespace

QLatin1StringView keyword(LevelFault::Field field)
{
    using enum LevelFault::Field;
    switch (field) {
    case Name: return key::name;
    case Rows: return key::rows;
    case Columns: return key::columns;
    case Colors: return key::colors;
    case MaxMoves: return key::maxMoves;
    case MinScore: return key::minScore;
    case Objectives: return key::objectives;
    case Color: return key::color;
    case Count: return key::count;
    case Bonus: break;
    }
    return key::bonus;
}

QLatin1StringView keyword(Color color)
{
    return colorWords[int(color)].first;
}

QLatin1StringView keyword(Objective::Type type)
{
    return type == Objective::Type::Explosions ? "explosions"_L1 : "bigExplosion"_L1;
}

std::optional<Color> colorFromKeyword(QStringView word)
{
    for (const auto &[spelling, color] : colorWords) {
        if (spells(word, spelling))
            return color;
    }
    return std::nullopt;
}

std::optional<Objective::Type> objectiveTypeFromKeyword(QStringView word)
{
    for (const auto type : {Objective::Type::Explosions, Objective::Type::BigExplosion}) {
        if (spells(word, keyword(type)))
            return type;
    }
    return std::nullopt;
}

} // namespace recreo::candy
