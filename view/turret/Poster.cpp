#include "view/turret/Poster.h"

#include "view/arcade/Theme.h"
#include "view/arcade/widgets/Art.h"

#include <QPainter>

namespace recreo::turret {

Poster::Poster()
{
    constexpr int height = 176;
    setFixedHeight(height);
}

void Poster::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(svgPixmap(artPath, size(), devicePixelRatio()));
    painter.drawRoundedRect(rect(), theme::spacing, theme::spacing);
}

} // namespace recreo::turret
