#pragma once

#include "model/trainer/folder/Problem.h"
#include "model/trainer/rules/Plan.h"

#include <functional>

namespace recreo::trainer {

/// What was read from a Pokedex folder. Reading never writes to it.
struct Pokedex {
    /// Canonical. Empty if the folder is not a Pokedex.
    QString root = {};
    std::vector<MapPlan> maps = {};
    std::vector<TrainerPlan> trainers = {};
    Problems problems = {};

    const MapPlan *map(const QString &name) const;
};

/// Is told how far some work has come, and returns false to cancel it.
using Progress = std::function<bool(qint64 done, qint64 total)>;

Pokedex readPokedex(const QString &folder, const Progress &progress = {});
/// Reads that map alone. `maps` is empty if there is none of that name.
Pokedex readPokedexForMap(const QString &folder, const QString &name);
/// Reads that trainer and the maps that it names. `trainers` is empty if there is none of that name.
Pokedex readPokedexForTrainer(const QString &folder, const QString &name);

} // namespace recreo::trainer
