#pragma once

#include "view/web/LevelForm.h"

namespace recreo::web {

class Values;

using candy::FaultTexts;

/// Words the level's `faults` and those of the open objective. What is merely not entered yet is no fault until
/// the author tries to go on: for the level, that is when `isChecked`.
FaultTexts faultTexts(const LevelForm &form, const candy::LevelFaults &faults, bool isChecked,
                      const Translator &translator);

/// The id of the topmost control with a fault.
QString firstFaultyControl(const FaultTexts &faults);

/// For the template "form".
Values formValues(const LevelForm &form, const FaultTexts &faults, const Translator &translator);

} // namespace recreo::web
