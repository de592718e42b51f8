#include "view/candy/art/CandyArt.h"

#include "model/candy/rules/Level.h"
#include "view/arcade/widgets/Art.h"

#include <QEasingCurve>
#include <QGuiApplication>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace recreo::candy {
namespace {

QPixmap artPixmap(const char *name, int side, qreal pixelRatio)
{
    return svgPixmap(u":/candy/art/%1.svg"_s.arg(name), {side, side}, pixelRatio);
}

} // namespace

QPixmap candyPixmap(Color color, int side, qreal pixelRatio)
{
    static constexpr std::array files{"yellow", "blue", "green", "red", "orange", "violet"};
    return artPixmap(files.at(int(color)), side, pixelRatio);
}

QPixmap picturePixmap(Picture picture, int side, qreal pixelRatio)
{
    static constexpr std::array files{"star", "star-empty", "lock",     "done",    "trophy",   "lollipop",
                                      "mint", "cane",       "gumdrops", "cupcake", "sprinkles"};
    static_assert(files.size() == int(Picture::Sprinkles) + 1);
    return artPixmap(files.at(int(picture)), side, pixelRatio);
}

QIcon candyIcon(Color color, int side)
{
    return candyPixmap(color, side, qGuiApp->devicePixelRatio());
}

QColor tintOf(Color color)
{
    static constexpr std::array<QRgb, allColors.size()> tints{0xffe01f, 0x3fc1ff, 0x45d13f,
                                                              0xff4d5d, 0xff8c1a, 0xc470ff};
    return tints.at(int(color));
}

void drawPicture(QPainter &painter, Picture picture, QPointF center, int side)
{
    painter.drawPixmap((center - QPointF(side, side) / 2).toPoint(),
                       picturePixmap(picture, side, painter.device()->devicePixelRatio()));
}

void drawStars(QPainter &painter, QPointF center, int side, double earned)
{
    for (int star = 0; star < Level::maxStars; ++star) {
        const double lift = star == 1 ? side * 0.08 : -side * 0.08;
        const QPointF spot = center + QPointF((star - 1) * side, -lift);
        const double grown = earned - star;
        drawPicture(painter, grown >= 1 ? Picture::Star : Picture::EmptyStar, spot, side);
        if (grown > 0 && grown < 1)
            drawPicture(painter, Picture::Star, spot,
                        int(side * QEasingCurve(QEasingCurve::OutBack).valueForProgress(grown)));
    }
}

} // namespace recreo::candy
