#include "view/realtime/drawing/DirtyTiles.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace recreo::realtime {

void DirtyTiles::begin(QSize pixels)
{
    if (pixels != m_pixels) {
        m_pixels = pixels;
        m_columns = pixels.width() / tileSide + 1;
        m_sums.assign(m_columns * (pixels.height() / tileSide + 1), 0);
    }
    m_lastSums = m_sums;
    std::ranges::fill(m_sums, 1);
}

void DirtyTiles::add(const QRect &area, quint64 fingerprint)
{
    // At a fractional screen scale, the region loses up to a pixel on its way to the widget.
    constexpr int slack = 2;
    const int firstColumn = std::max(area.left() - slack, 0) / tileSide;
    const int lastColumn = std::min(area.right() + slack, m_pixels.width()) / tileSide;
    const int lastRow = std::min(area.bottom() + slack, m_pixels.height()) / tileSide;
    for (int row = std::max(area.top() - slack, 0) / tileSide; row <= lastRow; ++row) {
        for (int column = firstColumn; column <= lastColumn; ++column) {
            quint64 &sum = m_sums[row * m_columns + column];
            sum = std::rotl(sum, 7) + fingerprint; // The turn makes the order count.
        }
    }
}

QRegion DirtyTiles::changes() const
{
    QRegion region;
    QRect run;
    for (int index = 0; index < std::ssize(m_sums); ++index) {
        if (m_sums[index] == m_lastSums[index])
            continue;
        const QRect tile(index % m_columns * tileSide, index / m_columns * tileSide, tileSide, tileSide);
        if (tile.top() != run.top() || tile.left() != run.right() + 1)
            region += std::exchange(run, {});
        run |= tile;
    }
    return region + run;
}

} // namespace recreo::realtime
