#pragma once

#include "controller/cli/Command.h"

namespace recreo::candy {

/// `rate`, `tune` and `trace`: the commands that have bots play levels.
std::vector<Command> labCommands();

} // namespace recreo::candy
