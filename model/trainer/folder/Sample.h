#pragma once

#include "model/trainer/folder/Pokedex.h"

namespace recreo::trainer {

/// The parts of the sample Pokedex. Each has its own trainers and maps.
enum class Scenario { Trip, Schedulers, Deadlock };

Pokedex readSample(Scenario scenario);
/// Copies the whole sample into a new or empty folder. Throws FileError.
void saveSample(const QString &folder);

} // namespace recreo::trainer
