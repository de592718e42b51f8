#pragma once

#include <QtGlobal>

#include <functional>

namespace recreo::candy {

/// Long work calls it often, on its own thread. It may throw to stop the work, which then changes nothing.
using ProgressReport = std::function<void(qint64 done, qint64 total)>;

inline void ignoreProgress(qint64 /*done*/, qint64 /*total*/) {}

} // namespace recreo::candy
