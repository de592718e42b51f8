#pragma once

#include "controller/cli/Invocation.h"
#include "model/candy/levels/files/Pack.h"

namespace recreo::candy {

/// The levels of a file. If it has faults, it prints them and gives nothing.
std::optional<Pack> loadPack(const Invocation &invocation, const QString &path);

/// The data folder's database, with the shipped levels in it.
std::unique_ptr<Database> openLevelStore(const Invocation &invocation);
Pack storedPack(const Invocation &invocation);

} // namespace recreo::candy
