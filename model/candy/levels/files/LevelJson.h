#pragma once

#include "model/candy/levels/files/PackFault.h"

#include <QJsonObject>

namespace recreo::candy {

/// A level as a file holds it.
struct PackLevel {
    Level level;
    bool onPath = true;

    friend bool operator==(const PackLevel &, const PackLevel &) = default;
};

/// The level object of the file format.
QJsonObject levelToJson(const Level &level);
/// Empty if it has any fault.
std::optional<Level> levelFromJson(const QJsonObject &object);

/// Reads as much as it can, and gives each fault once. The name comes back tidied.
std::pair<PackLevel, PackFaults> readLevel(const QJsonValue &value);
/// A level object laid out for people to read, each line indented by four spaces, with no final line break.
QByteArray writeLevel(const PackLevel &entry);

} // namespace recreo::candy
