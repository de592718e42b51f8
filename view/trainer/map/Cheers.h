#pragma once

#include <QColor>
#include <QDeadlineTimer>
#include <QPointF>
#include <QString>

#include <vector>

class QPainter;
class QRectF;

namespace recreo::trainer {

/// Words that burst from a place on a map, rise and fade.
class Cheers {
public:
    /// In a crowd, the oldest make room.
    static constexpr std::size_t most = 8;

    void add(QPointF place, const QString &text, const QColor &color);
    void clear() { m_cheers.clear(); }
    /// Forgets those that have faded, and returns whether there were any to paint or to wipe.
    bool advance();
    /// `reach` is how far they spread and rise.
    void paint(QPainter &painter, double reach, const QRectF &bounds) const;

private:
    struct Cheer {
        QPointF place;
        QString text;
        QColor color;
        QDeadlineTimer end;
    };

    std::vector<Cheer> m_cheers;
};

} // namespace recreo::trainer
