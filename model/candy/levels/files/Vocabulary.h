#pragma once

#include "model/candy/levels/LevelFault.h"

namespace recreo::candy {

/// The keys of a level file.
namespace key {
inline constexpr QLatin1StringView format{"format"};
inline constexpr QLatin1StringView version{"version"};
inline constexpr QLatin1StringView levels{"levels"};
inline constexpr QLatin1StringView name{"name"};
inline constexpr QLatin1StringView rows{"rows"};
inline constexpr QLatin1StringView columns{"columns"};
inline constexpr QLatin1StringView colors{"colors"};
inline constexpr QLatin1StringView maxMoves{"maxMoves"};
inline constexpr QLatin1StringView minScore{"minScore"};
inline constexpr QLatin1StringView onPath{"onPath"};
inline constexpr QLatin1StringView objectives{"objectives"};
inline constexpr QLatin1StringView type{"type"};
inline constexpr QLatin1StringView color{"color"};
inline constexpr QLatin1StringView count{"count"};
inline constexpr QLatin1StringView bonus{"bonus"};
} // namespace key

inline constexpr QLatin1StringView packFormat{"recreo-levels"};
inline constexpr int packVersion = 1;

/// How files spell them: "minScore", "red", "bigExplosion".
QLatin1StringView keyword(LevelFault::Field field);
QLatin1StringView keyword(Color color);
QLatin1StringView keyword(Objective::Type type);

/// In any letter case, in English or Spanish.
std::optional<Color> colorFromKeyword(QStringView word);
/// In any letter case.
std::optional<Objective::Type> objectiveTypeFromKeyword(QStringView word);

} // namespace recreo::candy
