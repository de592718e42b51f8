#pragma once

#include "view/heavenless/solids/Figure.h"

namespace recreo::heavenless {

enum class Stance { Walking, Threatening, Cowering };

/// Empty for the copier, which is a piece of furniture.
Model monster(FoeKind kind, Stance stance, double stride);

/// How tall it stands, in meters.
double heightOf(FoeKind kind);

/// One square meter of the thorns that shut a passage.
Model thorns(int variant);

} // namespace recreo::heavenless
