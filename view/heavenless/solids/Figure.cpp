#include "view/heavenless/solids/Figure.h"

namespace recreo::heavenless {
namespace {

constexpr double hipHeight = 0.8;
constexpr double seatDrop = 0.3;
constexpr QRgb shoeColor = 0x2a2230;

void addLeg(Model &model, const Clothes &clothes, const Pose &pose, double side)
{
    const double swing = std::sin(pose.stride) * side;
    const double lift = std::max(0.0, std::cos(pose.stride) * side) * (pose.stride == 0 ? 0 : 0.12);
    const double y = 0.085 * side * clothes.build;
    const Vec3 hip{0, y, pose.isSeated ? hipHeight - seatDrop : hipHeight};
    const Vec3 knee = pose.isSeated ? Vec3{0.38, y, 0.5} : Vec3{0.04 + swing * 0.2 + lift, y, 0.44 + lift / 2};
    const Vec3 ankle = pose.isSeated ? Vec3{0.4, y, 0.07} : Vec3{swing * 0.32, y, 0.07 + lift};
    if (!clothes.skirt)
        model.limb(hip, knee, 0.095 * clothes.build, 0.072, clothes.legs, 5);
    model.limb(knee, ankle, 0.068, 0.048, clothes.legs, 5);
    model.limb(ankle + Vec3{-0.06, 0, -0.02}, ankle + Vec3{0.15, 0, -0.035}, 0.06, 0.04, shoeColor, 4);
}

void addArm(Model &model, const Clothes &clothes, const Pose &pose, double side)
{
    const Vec3 shoulder{0, 0.19 * side * clothes.build, 1.22};
    const Vec3 swinging{0.04 - std::sin(pose.stride) * side * 0.22, shoulder.y + 0.07 * side, 0.74};
    const Vec3 hand = (side > 0 ? pose.rightHand : pose.leftHand).value_or(swinging);
    const Vec3 elbow = (shoulder + hand) * 0.5 + Vec3{-0.03, 0.04 * side, -0.05};
    model.limb(shoulder, elbow, 0.066, 0.055, clothes.top, 5).limb(elbow, hand, 0.055, 0.042, clothes.top, 5);
    model.ball(hand + (hand - elbow).normalized() * 0.03, 0.052, clothes.hands);
}

} // namespace

Model figure(const Clothes &clothes, const Pose &pose, Model upper)
{
    upper.limb({0, 0, hipHeight}, {0, 0, 1.27}, 0.14 * clothes.build, 0.19 * clothes.build, clothes.top, 8);
    upper.limb({0, 0, 1.27}, {0, 0, 1.31}, 0.19 * clothes.build, 0.08, clothes.top, 8);
    upper.limb({0, 0, 1.3}, {0, 0, 1.38}, 0.06, 0.055, clothes.hands, 5);
    if (clothes.tie)
        upper.limb({0.18 * clothes.build, 0, 1.26}, {0.155 * clothes.build, 0, 0.92}, 0.025, 0.045, *clothes.tie, 4);

    Model whole;
    for (const double side : {-1.0, 1.0}) {
        addLeg(whole, clothes, pose, side);
        addArm(upper, clothes, pose, side);
    }
    const double bob = std::abs(std::sin(pose.stride)) * 0.035;
    const double hips = hipHeight - (pose.isSeated ? seatDrop : bob);
    if (clothes.skirt) {
        const Vec3 hem = pose.isSeated ? Vec3{0.42, 0, 0.47} : Vec3{-bob, 0, 0.38};
        whole.underlay().limb({0, 0, hips + 0.05}, hem, 0.15 * clothes.build,
                              (pose.isSeated ? 0.17 : 0.29) * clothes.build, *clothes.skirt, 8);
    }
    return whole.add(upper.move({0, 0, -hipHeight}).lean(pose.lean).move({0, 0, hips}));
}

} // namespace recreo::heavenless
