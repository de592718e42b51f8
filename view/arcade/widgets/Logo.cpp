#include "view/arcade/widgets/Logo.h"

#include "view/arcade/Theme.h"
#include "view/arcade/widgets/Art.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace recreo {

Logo::Logo(int height)
{
    setAccessibleName(u"Recreo"_s);
    setFont(theme::displayFont(height * 3 / 4));
    setFixedSize(height * 5 / 4 + fontMetrics().horizontalAdvance(accessibleName()) + 2, height);
}

QPixmap Logo::emblem(int side, qreal pixelRatio)
{
    return svgPixmap(u":/arcade/logo.svg"_s, {side, side}, pixelRatio);
}

void Logo::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.drawPixmap(0, 0, emblem(height(), devicePixelRatio()));
    painter.setPen(theme::accent);
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignVCenter, accessibleName());
}

} // namespace recreo
