#pragma once

#include "model/arcade/text/Translator.h"
#include "model/trainer/network/MapLink.h"

namespace recreo::trainer {

/// A clause that follows a colon.
QString describe(Refusal refusal, const Translator &translator);
QString describe(const LinkFailure &failure, const Translator &translator);

} // namespace recreo::trainer
