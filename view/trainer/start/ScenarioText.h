#pragma once

#include "model/trainer/folder/Sample.h"

namespace recreo::trainer {

QString titleOf(Scenario scenario);
/// What it is about.
QString blurbOf(Scenario scenario);
/// What to look for while it runs, in one line.
QString hintOf(Scenario scenario);

} // namespace recreo::trainer
