#include "view/candy/art/Backdrop.h"

#include "view/arcade/Theme.h"
#include "view/candy/art/CandyArt.h"

#include <QPainter>

namespace recreo::candy {

void Backdrop::paintEvent(QPaintEvent *)
{
    QLinearGradient sky(0, 0, 0, height());
    sky.setColorAt(0, theme::background);
    sky.setColorAt(1, QColor(0x55, 0x1f, 0x5e));
    QPainter painter(this);
    painter.fillRect(rect(), sky);
    painter.drawTiledPixmap(rect(), picturePixmap(Picture::Sprinkles, 240, devicePixelRatio()));
}

} // namespace recreo::candy
