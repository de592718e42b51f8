#include "view/candy/board/Sparkles.h"

#include "view/arcade/Theme.h"
#include "view/arcade/widgets/Art.h"

#include <QLineF>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace recreo::candy {
namespace {

constexpr double captionSeconds = 1;
constexpr std::size_t maxCrumbs = 300;

} // namespace

void Sparkles::burst(QPointF centre, QColor color, int count, double reach)
{
    for (int crumb = 0; crumb < count && m_crumbs.size() < maxCrumbs; ++crumb) {
        const QPointF velocity = QLineF::fromPolar(reach * m_random.uniform(1, 3.2), m_random.uniform(0, 360)).p2();
        m_crumbs.push_back({centre, velocity - QPointF(0, reach), crumb % 3 == 0 ? color.lighter(160) : color, reach,
                            m_random.uniform(0.35, 0.7)});
    }
}

void Sparkles::addCaption(QPointF centre, const QString &text, QColor color, int pixelSize, qreal pixelRatio)
{
    const double outline = pixelSize / 5.0;
    QPainterPath letters;
    letters.addText({}, theme::displayFont(pixelSize), text);
    const QRect bounds = letters.boundingRect().adjusted(-outline, -outline, outline, outline).toAlignedRect();

    QPixmap picture = blankPixmap(bounds.size(), pixelRatio);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-bounds.topLeft());
    painter.strokePath(letters, QPen(theme::background, outline, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(letters, color);
    painter.end();
    m_captions.push_back({centre, picture});
}

void Sparkles::setHeadline(QPointF centre, const QString &text, QColor color, qreal pixelRatio)
{
    constexpr int pixelSize = 44;
    std::erase_if(m_captions, [](const Caption &caption) { return caption.isHeadline; });
    addCaption(centre, text, color, pixelSize, pixelRatio);
    m_captions.back().isHeadline = true;
}

void Sparkles::advance(double seconds)
{
    for (Crumb &crumb : m_crumbs) {
        crumb.velocity.ry() += 7 * crumb.reach * seconds;
        crumb.position += crumb.velocity * seconds;
        crumb.secondsLeft -= seconds;
    }
    for (Caption &caption : m_captions)
        caption.age += seconds;
    std::erase_if(m_crumbs, [](const Crumb &crumb) { return crumb.secondsLeft <= 0; });
    std::erase_if(m_captions, [](const Caption &caption) { return caption.age >= captionSeconds; });
}

void Sparkles::paint(QPainter &painter) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Crumb &crumb : m_crumbs) {
        const double radius = std::min(crumb.reach, 50.0) * 0.26 * crumb.secondsLeft;
        painter.setBrush(crumb.color);
        painter.drawEllipse(crumb.position, radius, radius);
    }
    for (const Caption &caption : m_captions) {
        const double t = caption.age / captionSeconds;
        QRectF bounds({}, caption.picture.deviceIndependentSize());
        bounds.moveCenter(caption.centre - QPointF(0, 30 * std::sqrt(t)));
        bounds.moveTop(std::max(0.0, bounds.top()));
        bounds.moveLeft(std::max(0.0, std::min(bounds.left(), painter.device()->width() - bounds.width())));
        painter.setOpacity(std::min(1.0, 4 * (1 - t)));
        painter.drawPixmap(bounds.topLeft().toPoint(), caption.picture);
    }
    painter.restore();
}

} // namespace recreo::candy
