#include "view/candy/play/StarRow.h"

#include "view/arcade/widgets/Controls.h"
#include "view/candy/art/CandyArt.h"

#include <QPainter>

namespace recreo::candy {

StarRow::StarRow(int side, int earned) : m_side(side), m_earned(earned)
{
    setObjectName("stars");
    setMinimumWidth(3 * side);
    setFixedHeight(side * 6 / 5);
    translateWith(this, [this] { setAccessibleName(tr("%n star(s)", nullptr, m_earned)); });
}

void StarRow::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    drawStars(painter, QRectF(rect()).center(), m_side, m_earned);
}

} // namespace recreo::candy
