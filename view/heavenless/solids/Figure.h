#pragma once

#include "view/heavenless/solids/Model.h"

namespace recreo::heavenless {

/// A figure stands at the origin and faces along x.
struct Pose {
    /// Radians through a pair of steps.
    double stride = 0;
    /// Of the body above the hips, forwards.
    double lean = 0;
    /// Where each hand is, before leaning. Empty to let it swing.
    std::optional<Vec3> rightHand{};
    std::optional<Vec3> leftHand{};
    bool isSeated = false;
};

struct Clothes {
    QRgb top;
    QRgb legs;
    QRgb hands;
    std::optional<QRgb> skirt{};
    std::optional<QRgb> tie{};
    /// Scales the trunk's width.
    double build = 1;
};

/// Where a head's center goes.
constexpr Vec3 headPlace{0.01, 0, 1.5};

/// A body in `clothes`. `upper` is its head and whatever else leans with its trunk.
Model figure(const Clothes &clothes, const Pose &pose, Model upper);

} // namespace recreo::heavenless
