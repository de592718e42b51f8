#pragma once

#include <QPainterPath>

namespace recreo::candy {

/// The geometry of the map: stops wind down it in rows, left to right and then back.
class Trail {
public:
    static constexpr int rowHeight = 164;

    Trail(int width, int stopCount);

    int width() const { return m_width; }
    int height() const;
    int perRow() const { return m_perRow; }
    double gap() const { return m_gap; }

    int rowAt(int y) const;
    QPointF centerOf(int place) const;
    /// The road from `place` to the next.
    QPainterPath stretchFrom(int place) const;
    /// The stop that is that many columns and rows away on screen. It may not exist.
    int neighborOf(int place, int columns, int rows) const;

private:
    int directionOf(int place) const { return place / m_perRow % 2 == 0 ? 1 : -1; }

    int m_width;
    int m_stopCount;
    int m_perRow;
    double m_gap;
};

} // namespace recreo::candy
