#pragma once

#include "controller/cli/Command.h"

namespace recreo::candy {

/// `recreo levels ...`
CommandGroup commands();

} // namespace recreo::candy
