#pragma once

#include "view/heavenless/solids/Space.h"

#include <QColor>

class QPainter;

namespace recreo::heavenless {

/// Metres.
constexpr double windowWidth = 2;

struct Daylight {
    QColor sky;
    /// What falls on the floor.
    QColor beam;
    bool isGlassBroken = false;
};

/// One window, and the light that it lets in, `start` meters along a wall.
struct Window {
    enum class Wall { North, West };

    Wall wall;
    double start;

    void paintPane(QPainter &painter, const Lens &lens, const Daylight &daylight) const;
    /// The patch on the floor, and the shaft of dust between it and the pane.
    void paintLight(QPainter &painter, const Lens &lens, const Daylight &daylight) const;
};

} // namespace recreo::heavenless
