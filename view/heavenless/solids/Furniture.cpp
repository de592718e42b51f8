#include "view/heavenless/solids/Furniture.h"

#include "view/heavenless/solids/People.h"

namespace recreo::heavenless {
namespace {

constexpr QRgb wood = 0xb08a62;
constexpr QRgb darkWood = 0x6b4636;
constexpr QRgb steel = 0x98a2ac;
constexpr QRgb plastic = 0x3a3d4a;
constexpr QRgb paper = 0xf0ece0;
constexpr QRgb plaster = 0xb9b4ac;

struct Wear {
    bool isRuined;
    int variant;
};

Model computer(Wear wear)
{
    const bool isOn = !wear.isRuined || wear.variant % 2 == 0;
    const Material screen = isOn ? glowing(wear.isRuined ? 0x6fd8d0 : 0xcfe6f5) : Material(0x1b202c);
    Model model;
    model.box({-0.1, -0.08, 0}, {0.1, 0.06, 0.03}, plastic).box({-0.03, -0.04, 0}, {0.03, 0, 0.2}, plastic);
    model.box({-0.3, -0.02, 0.12}, {0.3, 0.03, 0.5}, plastic).box({-0.26, 0.03, 0.16}, {0.26, 0.035, 0.46}, screen);
    for (int line = 0; isOn && line < 3; ++line)
        model.box({-0.21, 0.035, 0.38 - line * 0.07}, {0.18 - line * 0.11, 0.04, 0.4 - line * 0.07}, glowing(0x2f7480));
    return model.box({-0.25, 0.17, 0}, {0.2, 0.34, 0.03}, 0xd6d4cc)
        .box({-0.22, 0.2, 0.03}, {0.17, 0.31, 0.035}, 0x7e8088)
        .ball({0.33, 0.26, 0.02}, 0.04, 0xd6d4cc, 0.6);
}

Model papers(Vec3 place, Wear wear)
{
    Model model;
    for (int sheet = 0; sheet < 3; ++sheet) {
        const double skew = wear.isRuined ? 0.7 * (sheet + wear.variant) : 0;
        model.add(Model()
                      .box({-0.11, -0.15, 0}, {0.11, 0.15, 0.015}, paper)
                      .turn(skew)
                      .move(place + Vec3{0, 0, 0.02 * sheet}));
    }
    return model;
}

Model looseChair(Wear wear)
{
    Model model = officeChair();
    if (wear.isRuined && wear.variant != 0)
        model.lean(-1.45).move({0.4, 0, 0.26});
    return model.turn(wear.variant * 1.7 + 0.4).sortFor(playLens());
}

Model cubicle(Wear wear)
{
    constexpr QRgb cloth = 0x7d94a4;
    const double broken = wear.isRuined && wear.variant == 1 ? 0.85 : 1.3;
    Model model;
    model.box({-0.98, -0.98, 0}, {0.98, 0.98, 0.05}, 0x5d6a78);
    model.box({-1, -1, 0}, {1, -0.92, 1.3}, cloth).box({-1, -1, 1.3}, {1, -0.9, 1.34}, steel);
    model.box({0.45, -0.92, 0.98}, {0.62, -0.91, 1.18}, 0xf0dc88).box({0.68, -0.92, 0.92}, {0.86, -0.91, 1.16}, paper);
    model.box({-1, -0.92, 0}, {-0.92, 0.2, 1.3}, cloth).box({-1, 0.2, 0}, {-0.92, 1, broken}, cloth);
    model.box({-0.9, 0.35, 0}, {-0.35, 0.92, 0.68}, steel).box({0.4, -0.9, 0}, {0.92, -0.25, 0.68}, steel);
    model.box({-0.92, -0.92, 0.68}, {0.96, -0.2, 0.74}, wood).box({-0.92, -0.2, 0.68}, {-0.3, 0.96, 0.74}, wood);
    model.add(computer(wear).move({-0.05, -0.66, 0.74})).add(papers({-0.6, 0.5, 0.74}, wear));
    model.limb({0.68, -0.45, 0.74}, {0.68, -0.45, 0.86}, 0.055, 0.06, 0xc8705c);
    model.add(officeChair().turn(wear.isRuined ? wear.variant * 1.3 : -1.5).sortFor(playLens()).move({0.25, 0.25, 0}));
    return model.box({0.92, -0.2, 0}, {1, 1, 0.42}, cloth)
        .box({-0.3, 0.92, 0}, {1, 1, wear.isRuined ? 0.25 : 0.42}, cloth);
}

Model table(Wear wear, QRgb top)
{
    Model model;
    model.box({-0.9, -0.85, 0}, {-0.6, 0.85, 0.7}, darkWood)
        .box({-0.6, 0.6, 0.15}, {0.6, 0.7, 0.7}, darkWood)
        .box({0.6, -0.85, 0}, {0.9, 0.85, 0.7}, darkWood);
    return model.box({-1, -0.95, 0.7}, {1, 0.95, 0.8}, top).add(papers({-0.55, 0.45, 0.8}, wear));
}

Model sofa(Wear wear)
{
    constexpr QRgb cloth = 0x5f9490;
    Model model;
    model.box({-1, -1, 0}, {1, -0.72, 0.9}, cloth).box({-1, -0.72, 0}, {-0.78, -0.05, 0.62}, cloth);
    model.box({-0.78, -0.72, 0}, {-0.01, -0.05, 0.44}, 0x76aaa4)
        .box({0.01, -0.72, 0}, {0.78, -0.05, wear.isRuined ? 0.26 : 0.44}, 0x76aaa4);
    model.box({0.78, -0.72, 0}, {1, -0.05, 0.62}, cloth).box({-0.8, 0.35, 0}, {0.8, 0.9, 0.3}, darkWood);
    return model.box({-0.95, 0.25, 0.3}, {0.95, 0.98, 0.36}, wood).add(papers({0.3, 0.6, 0.36}, wear));
}

Model partyWall(Wear wear)
{
    Model model;
    const double height = wear.isRuined ? 0.72 + 0.11 * wear.variant : 1;
    model.box({-0.5, -0.5, 0}, {0.5, 0.5, 0.14}, 0x6d6a70).box({-0.5, -0.5, 0.14}, {0.5, 0.5, height}, plaster);
    if (!wear.isRuined)
        return model.box({-0.5, -0.5, 1}, {0.5, 0.5, 1.05}, wood);
    if (wear.variant == 2)
        return model.limb({-0.2, 0.1, height}, {-0.3, 0.2, height + 0.5}, 0.02, 0.02, darkWood, 4)
            .ball({0.15, 0, height + 0.06}, 0.16, plaster, 0.6);
    return model.box({-0.5, -0.5, height}, {0.25 * wear.variant - 0.4, 0.3 - 0.2 * wear.variant, height + 0.2},
                     0xa8a29c);
}

Model cabinet(Wear wear)
{
    Model model;
    model.box({-0.45, -0.45, 0}, {0.45, 0.36, 1.35}, 0x84968c);
    for (int drawer = 0; drawer < 3; ++drawer) {
        const double front = wear.isRuined && drawer == wear.variant ? 0.62 : 0.39;
        const double z = 0.08 + drawer * 0.42;
        model.box({-0.38, 0.36, z}, {0.38, front, z + 0.35}, 0x9db0a4)
            .box({-0.1, front, z + 0.2}, {0.1, front + 0.03, z + 0.25}, plastic);
    }
    return model;
}

Model shelf(Wear wear)
{
    constexpr QRgb spines[] = {0xa85a50, 0x5a7ca8, 0xd0b060, 0x6a9a70, paper};
    Model model;
    model.box({-0.5, -0.5, 0}, {0.5, 0.2, 2}, darkWood);
    for (int row = 0; row < 4; ++row) {
        const double z = 0.1 + row * 0.47;
        model.box({-0.5, 0.2, z - 0.05}, {0.5, 0.42, z}, wood);
        for (int book = 0; book < 6; ++book) {
            const int pick = book * 3 + row * 2 + wear.variant;
            if (!wear.isRuined || pick % 4 != 0)
                model.box({-0.45 + book * 0.15, 0.2, z}, {-0.33 + book * 0.15, 0.38, z + 0.27 + 0.03 * (pick % 3)},
                          spines[pick % 5]);
        }
    }
    return model;
}

Model counter(Wear wear)
{
    Model model;
    model.box({-0.5, -0.42, 0}, {0.5, 0.42, 0.88}, darkWood).box({-0.5, -0.5, 0.88}, {0.5, 0.5, 0.95}, 0xd2cabc);
    return wear.variant == 0 ? model.add(computer(wear).move({0, -0.1, 0.95})) : model;
}

Model copier(Wear wear)
{
    Model model;
    model.box({-0.45, -0.45, 0}, {0.45, 0.4, 0.95}, 0xcfccc2)
        .box({-0.3, 0.4, 0.6}, {0.3, 0.42, 0.8}, wear.isRuined ? glowing(0xff5577) : Material(plastic));
    return model.box({-0.32, 0.4, 0.54}, {0.32, 0.62, 0.58}, paper)
        .box({-0.42, -0.42, 0.95}, {0.42, 0.15, 1.08}, plastic)
        .box({0.1, 0.2, 0.95}, {0.38, 0.36, 0.98}, glowing(0x6fd8d0));
}

Model plant(Wear wear)
{
    Model leaves;
    for (int leaf = 0; leaf < 8; ++leaf) {
        const Vec2 out = Vec2::fromAngle(leaf * 2.4 + wear.variant) * (0.16 + 0.03 * leaf);
        const Vec3 middle{out.x, out.y, 1.25 - 0.05 * leaf};
        const QRgb color = wear.isRuined ? 0x7a6a52 : 0x58a85e;
        const double width = wear.isRuined ? 0.04 : 0.11;
        leaves.limb({0, 0, 0.5}, middle, 0.02, width, color, 4)
            .limb(middle, middle + Vec3{out.x * 0.7, out.y * 0.7, wear.isRuined ? -0.4 : 0.25}, width, 0, color, 4);
    }
    return Model()
        .limb({}, {0, 0, 0.55}, 0.32, 0.44, 0xb87458, 8)
        .limb({0, 0, 0.55}, {0, 0, 0.56}, 0.36, 0.36, 0x3c2c28, 8)
        .add(leaves.sortFor(playLens()));
}

Model pillar(Wear wear)
{
    const double height = wear.isRuined ? 1.3 + 0.15 * wear.variant : 1.9;
    Model model;
    model.box({-0.5, -0.5, 0}, {0.5, 0.5, 0.2}, 0x85828a).limb({0, 0, 0.2}, {0, 0, height}, 0.44, 0.42, plaster, 8);
    return wear.isRuined ? model.limb({-0.1, -0.08, height}, {-0.22, -0.15, height + 0.45}, 0.28, 0.06, plaster, 4)
                         : model.box({-0.48, -0.48, height}, {0.48, 0.48, height + 0.12}, plaster);
}

Model onStand(Model exhibit)
{
    return Model()
        .box({-0.42, -0.42, 0}, {0.42, 0.42, 0.75}, darkWood)
        .box({-0.48, -0.48, 0.75}, {0.48, 0.48, 0.8}, wood)
        .add(exhibit.move({0, 0, 0.8}));
}

Model candyJar()
{
    Model model;
    model.limb({}, {0, 0, 0.42}, 0.24, 0.24, 0xb8dce8, 8).limb({0, 0, 0.42}, {0, 0, 0.48}, 0.18, 0.18, steel, 8);
    for (const double along : {-0.09, 0.0, 0.09})
        model.ball({0.17 + along, 0.17 - along, 0.12}, 0.06, glowing(0xe8566a))
            .ball({0.17 + along, 0.17 - along, 0.26}, 0.06, glowing(along == 0 ? 0x62c878 : 0xf0c850));
    return model;
}

Model brickCabinet()
{
    Model model;
    model.box({-0.42, -0.45, 0}, {0.42, 0.2, 1.7}, 0x50408c).box({-0.42, 0.2, 0}, {0.42, 0.48, 0.85}, 0x50408c);
    model.box({-0.34, 0.2, 0.95}, {0.34, 0.21, 1.45}, glowing(0x10142c))
        .box({-0.36, 0.2, 1.5}, {0.36, 0.24, 1.66}, glowing(0xffb84d));
    model.box({0.05, 0.21, 1.32}, {0.24, 0.22, 1.39}, glowing(0x5aa8ff))
        .box({-0.22, 0.21, 1}, {0.02, 0.22, 1.03}, glowing(paper));
    return model.ball({-0.05, 0.23, 1.17}, 0.025, glowing(paper)).ball({-0.15, 0.36, 0.93}, 0.05, 0xe8566a);
}

} // namespace

Model officeChair()
{
    constexpr QRgb cloth = 0x566088;
    Model model;
    for (int spoke = 0; spoke < 5; ++spoke) {
        const Vec2 foot = Vec2::fromAngle(fullTurn * spoke / 5) * 0.28;
        model.limb({0, 0, 0.1}, {foot.x, foot.y, 0.03}, 0.03, 0.03, plastic, 4);
    }
    return model.limb({0, 0, 0.1}, {0, 0, 0.38}, 0.035, 0.035, steel)
        .box({-0.22, -0.23, 0.36}, {0.24, 0.23, 0.44}, cloth)
        .box({-0.29, -0.21, 0.48}, {-0.21, 0.21, 0.98}, cloth);
}

Model furniture(Tile tile, Mood mood, int variant)
{
    const Wear wear{mood == Mood::Ruined, variant};
    switch (tile) {
    case Tile::Chair: return looseChair(wear);
    case Tile::Wall: return partyWall(wear);
    case Tile::Cabinet: return cabinet(wear);
    case Tile::Shelf: return shelf(wear);
    case Tile::Counter: return counter(wear);
    case Tile::Copier: return copier(wear);
    case Tile::Boxes:
        return Model()
            .box({-0.46, -0.46, 0}, {0.46, 0.46, 0.55}, 0xb8966a)
            .add(Model()
                     .box({-0.3, -0.26, 0.55}, {0.3, 0.26, 0.95}, 0xc8a878)
                     .box({-0.3, -0.04, 0.95}, {0.3, 0.04, 0.955}, paper)
                     .turn(0.3 * variant));
    case Tile::Plant: return plant(wear);
    case Tile::Cooler:
        return Model()
            .box({-0.36, -0.36, 0}, {0.36, 0.36, 0.95}, 0xd8dade)
            .box({-0.18, 0.36, 0.5}, {0.18, 0.37, 0.8}, plastic)
            .ball({0, 0, 1.25}, 0.27, 0x7cb8e8, 1.25);
    case Tile::Pillar: return pillar(wear);
    case Tile::CandyJar: return onStand(candyJar());
    case Tile::BrickCabinet: return brickCabinet();
    case Tile::ToyTurret:
        return onStand(Model()
                           .limb({}, {0, 0, 0.16}, 0.26, 0.2, steel)
                           .ball({0, 0, 0.26}, 0.16, 0x5ac8b0)
                           .limb({0.06, 0, 0.3}, {0.42, 0, 0.4}, 0.05, 0.04, glowing(0xffb84d)));
    case Tile::TrainerCap:
        return onStand(Model().ball({0, 0, 0.08}, 0.2, 0x58b868, 0.8).box({-0.15, 0.14, 0}, {0.15, 0.42, 0.03}, paper));
    case Tile::Cubicle: return cubicle(wear);
    case Tile::Table: return table(wear, wood);
    case Tile::Sofa: return sofa(wear);
    case Tile::Desk: return table(wear, 0x8a5640).add(computer({wear.isRuined, 0}).move({0.3, -0.2, 0.8}));
    case Tile::Floor:
    case Tile::Carpet:
    case Tile::Gate:
    case Tile::Covered: break;
    }
    return {};
}

Model doorway(DoorLook look, int pins)
{
    constexpr double height = 2.4;
    Model model;
    model.box({-1.15, 0, 0}, {-1, 0.16, height}, darkWood);
    if (look == DoorLook::Open)
        model.box({-1, 0, 0}, {1, 0.02, height}, glowing(0xffeec8));
    if (look == DoorLook::Shut || look == DoorLook::Sealed) {
        for (const double left : {-1.0, 0.01})
            model.box({left, 0, 0}, {left + 0.99, 0.07, height}, 0x8a6248)
                .box({left + 0.16, 0.07, 0.25}, {left + 0.83, 0.08, 2.15}, 0x75503c);
        model.ball({-0.09, 0.12, 1.05}, 0.05, 0xe5c04e).ball({0.09, 0.12, 1.05}, 0.05, 0xe5c04e);
    }
    for (int lock = 0; look == DoorLook::Sealed && lock < pinCount; ++lock) {
        const double z = 1.85 - lock * 0.62;
        const double slant = lock % 2 == 0 ? 0.3 : -0.3;
        if (lock >= pins)
            model.limb({-1.05, 0.18, z + slant}, {1.05, 0.18, z - slant}, 0.07, 0.07, 0x9a4a70, 4);
        model.limb({0, 0.2, z}, {0, 0.28, z}, 0.22, 0.22, glowing(lock < pins ? colorOf(Flower(lock + 1)) : 0xc83858),
                   8);
    }
    return model.box({1, 0, 0}, {1.15, 0.16, height}, darkWood)
        .box({-1.2, 0, height}, {1.2, 0.2, height + 0.18}, darkWood);
}

} // namespace recreo::heavenless
