#pragma once

#include "controller/web/BotTime.h"
#include "controller/web/Visit.h"

namespace recreo::web {

/// How many levels an author may add. A deleted one keeps its row for a while, so their number alone is no bound.
struct SaveAllowance : candy::Allowance<candy::AuthorId> {
    static constexpr int hourly = 300;

    SaveAllowance() : Allowance(hourly, std::chrono::hours(1)) {}
};

/// The levels page, and its buttons that work on whole levels.
Routes levelRoutes(BotTime &bots, SaveAllowance &saves);

} // namespace recreo::web
