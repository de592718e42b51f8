#pragma once

#include "model/heavenless/content/Vocabulary.h"

#include <optional>
#include <vector>

namespace recreo::heavenless {

/// What stands in one square meter. The values are the characters of a room's plan.
enum class Tile : char {
    Floor = '.',
    Carpet = '=',
    /// Thorns grow here to shut a passage.
    Gate = '+',
    Chair = 'h',
    // All the rest stop bodies and shots.
    Wall = '#',
    Cabinet = 'F',
    Shelf = 'L',
    Counter = 'R',
    Copier = 'K',
    Boxes = 'B',
    Plant = 'P',
    Cooler = 'W',
    Pillar = 'O',
    CandyJar = '1',
    BrickCabinet = '2',
    ToyTurret = '3',
    TrainerCap = '4',
    // These cover two by two, from their first square.
    Cubicle = 'C',
    Table = 'T',
    Sofa = 'S',
    Desk = 'D',
    Covered = 'x',
};

constexpr bool isWalkable(Tile tile)
{
    return tile == Tile::Floor || tile == Tile::Carpet || tile == Tile::Gate || tile == Tile::Chair;
}

constexpr int sideOf(Tile tile)
{
    return tile == Tile::Cubicle || tile == Tile::Table || tile == Tile::Sofa || tile == Tile::Desk ? 2 : 1;
}

struct Door {
    /// On the room's edge.
    Vec2 place;
    /// Empty for the street.
    std::optional<Area> to;
    Vec2 arrival;
};

/// Where one of the lesser foes waits.
struct Post {
    FoeKind kind = FoeKind::Clerk;
    Vec2 place;
    /// How many pins she must hold before it appears.
    int pins = 0;
};

/// Something to read, or someone to talk to.
struct Interest {
    SceneId scene = SceneId::Opening;
    Vec2 place;
};

/// A boss's ground.
struct Arena {
    FoeKind boss = FoeKind::David;
    SceneId greeting = SceneId::Opening;
    /// What is heard as each phase after the first begins.
    std::vector<SceneId> taunts;
    /// Stepping in here starts the fight.
    Box bounds;
    /// Where she tries again from.
    Vec2 approach;
};

struct Room {
    int width = 0;
    int depth = 0;
    std::vector<Tile> tiles;
    /// Where each window starts along the two walls that are seen.
    std::vector<int> northWindows;
    std::vector<int> westWindows;
    Vec2 start;
    /// Where the child waits, when he is not following her.
    Vec2 childsPlace;
    /// The dash lesson is passed north of this.
    double dashLine = 0;
    std::vector<Door> doors;
    /// Saves name them by their place in this list, so add only to its end.
    std::vector<Post> posts;
    std::vector<Interest> objects;
    /// Seen only once the distortion has lifted.
    std::vector<Interest> people;
    std::vector<Arena> arenas;

    Tile at(int column, int row) const { return tiles[row * width + column]; }
};

Room loadRoom(Area area);

} // namespace recreo::heavenless
