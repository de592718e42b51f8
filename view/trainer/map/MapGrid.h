#pragma once

#include "model/trainer/rules/MapSnapshot.h"

#include <QRectF>

namespace recreo::trainer {

/// Where a map's cells go on a canvas, so that all its nests are in view.
struct MapGrid {
    enum class Axes { Numbered, Hidden };

    /// The room for the numbers of each axis.
    static constexpr double axisBand = 20;

    static MapGrid fit(const std::vector<NestState> &nests, QSize canvas, Axes axes);

    QRectF boxOf(Position at) const { return {origin + QPointF(at.x * cell.width(), at.y * cell.height()), cell}; }
    QPointF centerOf(Position at) const { return boxOf(at).center(); }
    /// Whether a nest's whole name fits under it.
    bool isRoomy() const;

    QSize canvas = {};
    Axes axes = Axes::Numbered;
    /// The top left corner of cell 0;0.
    QPointF origin = {};
    QSizeF cell{1, 1};
    /// The side of a creature.
    double sprite = 1;
};

} // namespace recreo::trainer
