#include "view/candy/art/Backdrop.h"

#include "view/arcade/Theme.h"
#include "view/candy/art/CandyArt.h"

#include <QPainter>

namespace recreo::candy {
namespace {

constexpr int tileSide = 240;

QPixmap skyStrip(QSize size, qreal pixelRatio)
{
    QLinearGradient sky(0, 0, 0, size.height());
    sky.setColorAt(0, theme::background);
    sky.setColorAt(1, QColor(0x55, 0x1f, 0x5e));

    QPixmap strip(size * pixelRatio);
    strip.setDevicePixelRatio(pixelRatio);
    QPainter painter(&strip);
    painter.fillRect(strip.rect(), sky);
    painter.drawTiledPixmap(QRect({}, size), picturePixmap(Picture::Sprinkles, tileSide, pixelRatio));
    painter.end();
    return strip;
}

} // namespace

void Backdrop::paintEvent(QPaintEvent *)
{
    if (const QSize size(tileSide, height()); m_strip.size() != size * devicePixelRatio())
        m_strip = skyStrip(size, devicePixelRatio());
    QPainter painter(this);
    for (int x = 0; x < width(); x += tileSide)
        painter.drawPixmap(x, 0, m_strip);
}

} // namespace recreo::candy
