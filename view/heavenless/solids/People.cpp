#include "view/heavenless/solids/People.h"

namespace recreo::heavenless {
namespace {

enum class Haircut { Short, Bun, Long };

struct Looks {
    Clothes clothes;
    QRgb hair;
    Haircut haircut;
    double size = 1;
};

constexpr QRgb fair = 0xf6d2b8;
constexpr QRgb olive = 0xdcab84;
constexpr QRgb brown = 0xa8714e;

Looks looksOf(Person who)
{
    switch (who) {
    case Person::Elisabeth: return {{0xf7f1e8, 0x594c68, fair, 0x5f9bd0}, 0x8a4430, Haircut::Long};
    case Person::Child: return {{0xffdf6e, 0xdfe9f5, fair}, 0x9a5638, Haircut::Short, 0.62};
    case Person::David: return {{0x414f78, 0x353f60, olive, {}, 0xe5c04e, 1.18}, 0x30262a, Haircut::Short, 1.08};
    case Person::Clara: return {{0x39b07c, fair, fair, 0x2e9a6a}, 0xedca74, Haircut::Long};
    case Person::Ines: return {{0xd9709f, 0x4b3c50, olive, 0x7a4a78}, 0x35252c, Haircut::Bun};
    case Person::Tomas: return {{0x93a577, 0x62584c, brown, {}, 0x7a4f3a, 1.2}, 0xb8b4b0, Haircut::Short};
    case Person::Ruth: return {{0x9a7fc4, 0x4a4260, fair}, 0xc9c6cf, Haircut::Bun, 1.04};
    case Person::Porter: return {{0x8a4048, 0x3a3440, olive, {}, 0x2a2230, 1.25}, 0x77716e, Haircut::Short};
    case Person::Doctor: break;
    }
    return {{0xe6f2f2, 0x4c8f98, brown}, 0x2b2024, Haircut::Bun};
}

Model head(const Looks &looks, bool isChild)
{
    constexpr double radius = 0.17;
    Model model;
    model.ball({}, radius, looks.clothes.hands, 1.1);
    model.ball({-0.06, 0, 0.035}, radius * 1.04, looks.hair, 1.02);
    model.ball({0.012, 0, 0.135}, radius * 0.98, looks.hair, 0.52);
    model.limb({0.15, -0.022, -0.085}, {0.15, 0.022, -0.085}, 0.007, 0.007, 0xa85858, 4);
    for (const double side : {-1.0, 1.0}) {
        model.ball({0.158, 0.068 * side, -0.005}, 0.017, 0x2c1f2b, 1.6);
        if (looks.haircut == Haircut::Long)
            model.limb({0, 0.155 * side, 0.12}, {-0.02, 0.17 * side, -0.22}, 0.05, 0.04, looks.hair, 4);
    }
    if (looks.haircut == Haircut::Bun)
        model.ball({-0.19, 0, 0.15}, 0.095, looks.hair);
    if (looks.haircut == Haircut::Long)
        model.limb({-0.13, 0, 0.02}, {-0.2, 0, -0.36}, 0.14, 0.11, looks.hair);
    return isChild ? model.scale(1.4).move(headPlace + Vec3{0, 0, 0.06}) : model.move(headPlace);
}

} // namespace

Model person(Person who, const Pose &pose)
{
    const Looks looks = looksOf(who);
    return figure(looks.clothes, pose, head(looks, who == Person::Child)).scale(looks.size);
}

Model armedElisabeth(Flower flower, double stride)
{
    constexpr Vec3 hand{0.38, 0.12, 0.9};
    return person(Person::Elisabeth, {.stride = stride, .rightHand = hand})
        .add(stemmedFlower(flower, hand, {0.66, 0.03, 0.86}));
}

QRgb colorOf(Flower flower)
{
    constexpr QRgb colors[] = {0x8fd0ff, 0xf6fbf4, 0xffe066, 0xcdbcff};
    return colors[int(flower)];
}

Model stemmedFlower(Flower flower, Vec3 hand, Vec3 head)
{
    const Vec3 along = (head - hand).normalized();
    return Model()
        .limb(hand - along * 0.08, head, 0.014, 0.014, 0x5fae6a, 4)
        .limb(head - along * 0.03, head + along * 0.07, 0.03, 0.12, colorOf(flower), 7)
        .ball(head + along * 0.08, 0.06, glowing(colorOf(flower)));
}

} // namespace recreo::heavenless
