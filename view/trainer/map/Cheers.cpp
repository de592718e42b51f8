#include "view/trainer/map/Cheers.h"

#include "view/arcade/Theme.h"
#include "view/trainer/art/Drawing.h"

#include <QEasingCurve>

namespace recreo::trainer {
namespace {

constexpr int cheerMs = 1100;

} // namespace

void Cheers::add(QPointF place, const QString &text, const QColor &color)
{
    // One says it all: the last of an instant is the weightiest.
    std::erase_if(m_cheers, [&](const Cheer &cheer) { return cheer.place == place; });
    if (m_cheers.size() == most)
        m_cheers.erase(m_cheers.begin());
    m_cheers.push_back({place, text, color, QDeadlineTimer(cheerMs, Qt::PreciseTimer)});
}

bool Cheers::advance()
{
    const bool hadAny = !m_cheers.empty();
    std::erase_if(m_cheers, [](const Cheer &cheer) { return cheer.end.hasExpired(); });
    return hadAny;
}

void Cheers::paint(QPainter &painter, double reach, const QRectF &bounds) const
{
    constexpr int sparks = 10;
    painter.save();
    painter.setFont(theme::displayFont(17));
    for (const Cheer &cheer : m_cheers) {
        const double left = double(cheer.end.remainingTime()) / cheerMs;
        const double spread = QEasingCurve(QEasingCurve::OutQuart).valueForProgress(1 - left);
        painter.setOpacity(std::min(1.0, left * 3));
        painter.setPen(Qt::NoPen);
        painter.setBrush(cheer.color);
        for (int spark = 0; spark < sparks; ++spark) {
            const QPointF way =
                QLineF::fromPolar(reach * spread * (spark % 2 == 0 ? 1 : 0.7), 360.0 * spark / sparks).p2();
            painter.drawEllipse(cheer.place + way, 4 * left * left, 4 * left * left);
        }
        drawTag(painter, cheer.place - QPointF(0, reach * (1 + 0.7 * spread)), cheer.text, cheer.color, bounds);
    }
    painter.restore();
}

} // namespace recreo::trainer
