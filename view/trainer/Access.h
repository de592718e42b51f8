#pragma once

namespace recreo::trainer {

/// Whether the user may steer what a view shows.
enum class Access { Steer, Watch };

} // namespace recreo::trainer
