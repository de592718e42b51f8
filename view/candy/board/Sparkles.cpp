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
constexpr double captionRise = 30;

/// The words, with a dark outline that parts them from the candies.
QPixmap outlined(const QString &text, QColor color, int pixelSize, qreal pixelRatio)
{
    const double outline = pixelSize / 3.5;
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
    return picture;
}

} // namespace

void Sparkles::burst(QPointF center, QColor color, int count, double reach)
{
    if (m_reduceMotion)
        return;
    for (int crumb = 0; crumb < count && std::ssize(m_crumbs) < maxCrumbs; ++crumb) {
        const QPointF velocity = QLineF::fromPolar(reach * m_random.uniform(1, 3.2), m_random.uniform(0, 360)).p2();
        m_crumbs.push_back({center, velocity - QPointF(0, reach), crumb % 3 == 0 ? color.lighter(160) : color, reach,
                            m_random.uniform(0.35, 0.7)});
    }
}

void Sparkles::addCaption(QPointF center, const QString &text, QColor color, int pixelSize, qreal pixelRatio)
{
    m_captions.push_back({center, outlined(text, color, pixelSize, pixelRatio)});
}

void Sparkles::setHeadline(QPointF center, const QString &text, QColor color, qreal pixelRatio)
{
    constexpr int pixelSize = 44;
    m_headline = Caption{center, outlined(text, color, pixelSize, pixelRatio)};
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
    if (m_headline) {
        m_headline->age += seconds;
        if (m_headline->age >= captionSeconds)
            m_headline.reset();
    }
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
    for (const Caption &caption : m_captions)
        paint(painter, caption);
    if (m_headline)
        paint(painter, *m_headline);
    painter.restore();
}

void Sparkles::paint(QPainter &painter, const Caption &caption) const
{
    const double t = caption.age / captionSeconds;
    QRectF bounds({}, caption.picture.deviceIndependentSize());
    bounds.moveCenter(caption.center - QPointF(0, m_reduceMotion ? 0 : captionRise * std::sqrt(t)));
    bounds.moveTop(std::max(0.0, bounds.top()));
    bounds.moveLeft(std::max(0.0, std::min(bounds.left(), painter.device()->width() - bounds.width())));
    painter.setOpacity(std::min(1.0, 4 * (1 - t)));
    painter.drawPixmap(bounds.topLeft().toPoint(), caption.picture);
}

} // namespace recreo::candy
