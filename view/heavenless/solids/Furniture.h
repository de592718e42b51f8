#pragma once

#include "model/heavenless/content/Room.h"
#include "view/heavenless/solids/Model.h"

namespace recreo::heavenless {

constexpr int furnitureVariants = 4;

/// What stands on a tile, centered on the origin and facing along y. Empty for bare floor.
Model furniture(Tile tile, Mood mood, int variant);

/// An office chair that faces along x.
Model officeChair();

enum class DoorLook { Shut, Open, Sealed, FrameOnly };
/// In a north wall. A sealed one shows its three locks, of which `pins` are undone.
Model doorway(DoorLook look, int pins);

} // namespace recreo::heavenless
