#pragma once

#include "model/arcade/text/Translator.h"
#include "model/candy/levels/Difficulty.h"
#include "model/candy/rules/Level.h"

namespace recreo::candy {

/// In lower case, for use inside a sentence: "red".
QString colorName(Color color, const Translator &translator);
/// For use alone: "Red".
QString colorTitle(Color color, const Translator &translator);

/// "Easy".
QString describe(Difficulty difficulty, const Translator &translator);
/// "Big explosion".
QString describe(Objective::Type type, const Translator &translator);
/// "Make 3 red explosions", with no full stop.
QString describe(const Objective &objective, const Translator &translator);
/// "Make 3 red explosions (+500)".
QString describeWithBonus(const Objective &objective, const Translator &translator);
/// What stands beside its candy in a list: "×3" for three explosions, or "5+" for one of five.
QString describeBriefly(const Objective &objective);
/// All of a level's objectives on one line, or "Score only".
QString describeObjectives(const Level &level, const Translator &translator);
/// "8 × 9", rows first.
QString describeSize(const Level &level);

} // namespace recreo::candy
