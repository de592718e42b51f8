#include "view/breakout/art/PixelArt.h"

#include <QPainter>

#include <array>

namespace recreo::breakout {

std::vector<QPoint> pixelsOf(Pattern pattern)
{
    std::vector<QPoint> pixels;
    QPoint next;
    for (const char letter : pattern) {
        if (letter == '#')
            pixels.push_back(next);
        next = letter == ' ' ? QPoint(0, next.y() + 1) : next + QPoint(1, 0);
    }
    return pixels;
}

Pattern glyphFor(QChar character)
{
    constexpr QStringView alphabet = u"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    static constexpr std::array<Pattern, alphabet.size()> glyphs{
        "### #.# #.# #.# ###", ".#. ##. .#. .#. ###", "### ..# ### #.. ###", "### ..# .## ..# ###",
        "#.# #.# ### ..# ..#", "### #.. ### ..# ###", "### #.. ### #.# ###", "### ..# .#. .#. .#.",
        "### #.# ### #.# ###", "### #.# ### ..# ###", "### #.# ### #.# #.#", "##. #.# ##. #.# ##.",
        "### #.. #.. #.. ###", "##. #.# #.# #.# ##.", "### #.. ##. #.. ###", "### #.. ##. #.. #..",
        ".## #.. #.# #.# .##", "#.# #.# ### #.# #.#", "### .#. .#. .#. ###", "..# ..# ..# #.# .#.",
        "#.# #.# ##. #.# #.#", "#.. #.. #.. #.. ###", "#.# ### ### #.# #.#", "##. #.# #.# #.# #.#",
        "### #.# #.# #.# ###", "##. #.# ##. #.. #..", ".#. #.# #.# ##. .##", "##. #.# ##. #.# #.#",
        "### #.. ### ..# ###", "### .#. .#. .#. .#.", "#.# #.# #.# #.# ###", "#.# #.# #.# #.# .#.",
        "#.# #.# ### ### #.#", "#.# #.# .#. #.# #.#", "#.# #.# .#. .#. .#.", "### ..# .#. #.. ###",
    };
    const qsizetype index = alphabet.indexOf(character);
    return index < 0 ? Pattern() : glyphs[index];
}

void fillCrisp(QPainter &painter, const QRectF &area, const QColor &color)
{
    const bool wasSmooth = painter.testRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(area, color);
    painter.setRenderHint(QPainter::Antialiasing, wasSmooth);
}

void paintPattern(QPainter &painter, Pattern pattern, QPointF corner, const QColor &color, double pixelSize)
{
    for (const QPoint pixel : pixelsOf(pattern))
        fillCrisp(painter, {corner + QPointF(pixel) * pixelSize, QSizeF(pixelSize, pixelSize)}, color);
}

void paintBevelled(QPainter &painter, const QRectF &area, const QColor &color)
{
    fillCrisp(painter, area, mixed(color, Qt::black, 0.42));
    fillCrisp(painter, area.adjusted(0, 0, -1, -1), mixed(color, Qt::white, 0.45));
    fillCrisp(painter, area.adjusted(1, 1, -1, -1), color);
}

QColor mixed(const QColor &from, const QColor &to, double part)
{
    const auto mix = [part](int first, int second) { return qRound(std::lerp(first, second, part)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace recreo::breakout
