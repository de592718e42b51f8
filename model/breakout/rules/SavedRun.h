#pragma once

#include "model/breakout/rules/Run.h"

#include <QJsonObject>

namespace recreo::breakout {

/// It holds the levels too, so editing or deleting the set does not spoil a run in progress.
QJsonObject toJson(const Run &run);
/// Empty if the document is damaged or from a newer release.
std::optional<Run> runFromJson(const QJsonObject &json);

} // namespace recreo::breakout
