#pragma once

#include "model/trainer/simulation/Run.h"

#include <QFuture>

// The long jobs of the window, on another thread. Each reports a percentage, and stops soon after it is cancelled.

namespace recreo::trainer {

QFuture<Pokedex> readInBackground(const QString &folder);
QFuture<Comparison> compareInBackground(const Pokedex &pokedex);

} // namespace recreo::trainer
