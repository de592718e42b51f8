#pragma once

#include "model/trainer/folder/MetadataFile.h"
#include "model/trainer/rules/Plan.h"

#include <functional>

namespace recreo::trainer {

/// Gives the map that a trainer's file names, or null.
using MapFinder = std::function<const MapPlan *(const QString &name)>;

/// Reads one folder of Entrenadores, and adds what is wrong with it to `problems`.
TrainerPlan readTrainer(const QString &root, const QFileInfo &folder, const MapFinder &findMap, Problems &problems);

/// What stands in the way of these objectives, with no file or line. It respells each as its nest does.
Problems checkObjectives(QStringList &objectives, const MapPlan &map);

} // namespace recreo::trainer
