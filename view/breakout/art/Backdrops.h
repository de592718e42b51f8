#pragma once

#include "view/breakout/art/Sprites.h"

namespace recreo::breakout {

/// A unit is three pixels in a window 800 high.
constexpr Vec2 sceneSize{400, 800.0 / 3};
/// Where the field's top left corner is in the scene.
constexpr Vec2 fieldOrigin{88, 11};
constexpr int backdropVariety = 6;

// Each covers the scene, and is anchored at its top left corner.

/// The field in its steel frame. `variant`, below backdropVariety, picks the tint and the tiles.
Sprite fieldBackdrop(int variant);
/// `title` is spelt in bricks.
Sprite titleBackdrop(const QString &title);

} // namespace recreo::breakout
