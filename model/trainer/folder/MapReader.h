#pragma once

#include "model/trainer/folder/MetadataFile.h"
#include "model/trainer/rules/Plan.h"

namespace recreo::trainer {

constexpr int maxNests = 1000;

/// Where a map listens if its metadata names no address.
inline QString loopback()
{
    return QStringLiteral("127.0.0.1");
}

/// Reads one folder of Mapas, and adds what is wrong with it to `problems`.
MapPlan readMap(const QString &root, const QFileInfo &folder, Problems &problems);

} // namespace recreo::trainer
