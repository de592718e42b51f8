#pragma once

#include "model/trainer/rules/Element.h"

namespace recreo::trainer {

/// The types of the 151 species that course folders name. Their `Tipo` gives only the first.
std::optional<Typing> typingOfSpecies(const QString &species);

} // namespace recreo::trainer
