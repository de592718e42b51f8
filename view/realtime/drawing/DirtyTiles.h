#pragma once

#include <QRegion>

#include <vector>

namespace recreo::realtime {

/// Finds what differs between two frames without looking at pixels: each tile sums up all that is drawn on it.
class DirtyTiles {
public:
    /// Starts a frame. After a change of size, all of it differs.
    void begin(QSize pixels);
    /// `fingerprint` stands for all that decides how the thing in `area` looks.
    void add(const QRect &area, quint64 fingerprint);
    /// Where this frame differs from the last.
    QRegion changes() const;

private:
    static constexpr int tileSide = 32;

    QSize m_pixels;
    int m_columns = 0;
    std::vector<quint64> m_sums;
    std::vector<quint64> m_lastSums;
};

} // namespace recreo::realtime
