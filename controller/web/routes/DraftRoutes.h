#pragma once

#include "controller/web/routes/Workbench.h"

namespace recreo::web {

/// Puts the objective that is being edited, if any, into the level. If it has faults, it shows them and says no.
bool applyOpenObjective(LevelForm &form);

/// What changes the draft and no stored level: objectives, presets, and going from one draft to another.
Routes draftRoutes();

} // namespace recreo::web
