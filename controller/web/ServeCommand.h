#pragma once

#include "controller/cli/Command.h"

namespace recreo::web {

/// The program `recreo-web`. It serves until SIGTERM or SIGINT.
Command serveCommand();

} // namespace recreo::web
