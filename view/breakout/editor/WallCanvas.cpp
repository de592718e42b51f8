#include "view/breakout/editor/WallCanvas.h"

#include "view/arcade/widgets/Arrows.h"

#include <QKeyEvent>

namespace recreo::breakout {
namespace {

constexpr Vec2 gridSize{Wall::columns * brickSize.x, Wall::rows *brickSize.y};

void ring(realtime::Stage &stage, Cell cell, const QColor &color)
{
    constexpr double width = 0.8;
    const auto [left, top, right, bottom] = boxOf(cell);
    for (const Box &side : {Box{left, top, right, top + width}, Box{left, bottom - width, right, bottom},
                            Box{left, top, left + width, bottom}, Box{right - width, top, right, bottom}})
        stage.fill(side, color);
}

} // namespace

Vec2 WallCanvas::GridScene::logicalSize(QSize) const
{
    return gridSize;
}

void WallCanvas::GridScene::compose(realtime::Stage &stage, Vec2 size, double)
{
    const double hairline = 1 / stage.scale();
    stage.fill({0, 0, size.x, size.y}, theme::surface);
    for (const Cell cell : Wall::cells()) {
        const Box box = boxOf(cell);
        stage.fill({box.left, box.top, box.right - hairline, box.bottom - hairline}, nightColor);
        stage.draw(bricks[wall[cell]], box.center());
    }
    if (isMirrored)
        stage.fill(Box::around(size / 2, {hairline, size.y}), theme::accent);
    for (const Cell cell : walledOff) {
        ring(stage, cell, theme::bad);
        stage.text(QStringLiteral("!"), boxOf(cell).center(), {.size = 8, .color = theme::bad, .isOutlined = true});
    }
    ring(stage, cursor, hasFocus ? theme::focus : theme::outline);
    if (isMirrored)
        ring(stage, Wall::mirrored(cursor), theme::outline);
}

WallCanvas::WallCanvas() : Canvas(m_scene)
{
    setObjectName("grid");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
}

void WallCanvas::setWall(const Wall &wall, std::vector<Cell> walledOff)
{
    m_scene.wall = wall;
    m_scene.walledOff = std::move(walledOff);
    showFrame();
}

void WallCanvas::setMirrored(bool isMirrored)
{
    m_scene.isMirrored = isMirrored;
    showFrame();
}

void WallCanvas::mousePressEvent(QMouseEvent *event)
{
    emit strokeBegun();
    m_lastPlace = toLogical(event->position());
    mouseMoveEvent(event);
}

void WallCanvas::mouseMoveEvent(QMouseEvent *event)
{
    // A quick drag reports few places, so the way between them is filled in.
    const Vec2 place = toLogical(event->position());
    const int strides = int(distance(m_lastPlace, place)) + 1;
    for (int stride = 1; stride <= strides; ++stride)
        touch(lerp(m_lastPlace, place, double(stride) / strides), event->buttons());
    m_lastPlace = place;
    showFrame();
}

void WallCanvas::touch(Vec2 place, Qt::MouseButtons buttons)
{
    const Cell cell = cellAt(place);
    if (!Wall::contains(cell))
        return;
    m_scene.cursor = cell;
    if (buttons.testAnyFlags(Qt::LeftButton | Qt::RightButton))
        emit touched(cell, buttons.testFlag(Qt::RightButton) ? Touch::Erase : Touch::Paint);
}

void WallCanvas::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const QPoint direction = directionOf(key);
    if (key == Qt::Key_Space || key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        emit strokeBegun();
        emit touched(m_scene.cursor, key == Qt::Key_Space ? Touch::Paint : Touch::Erase);
        return;
    }
    const Cell next{m_scene.cursor.row + direction.y(), m_scene.cursor.column + direction.x()};
    if (direction.isNull() || !Wall::contains(next)) {
        event->ignore();
        return;
    }
    m_scene.cursor = next;
    showFrame();
}

void WallCanvas::focusInEvent(QFocusEvent *)
{
    m_scene.hasFocus = true;
    showFrame();
}

void WallCanvas::focusOutEvent(QFocusEvent *)
{
    m_scene.hasFocus = false;
    showFrame();
}

/// Unlike in play, Tab leads on to the other controls.
bool WallCanvas::focusNextPrevChild(bool next)
{
    return QWidget::focusNextPrevChild(next); // NOLINT(bugprone-parent-virtual-call): Canvas's is what is undone.
}

} // namespace recreo::breakout
