#include "view/realtime/drawing/Canvas.h"

#include <QPaintEvent>
#include <QPainter>

namespace recreo::realtime {

Canvas::Canvas(Scene &scene, QWidget *parent) : QWidget(parent), m_scene(scene)
{
    setObjectName("canvas");
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Canvas::showFrame(double blend)
{
    m_blend = blend;
    compose();
    const double shrink = 1 / devicePixelRatio();
    update(QTransform::fromScale(shrink, shrink).map(m_stage.changes()));
}

Vec2 Canvas::toLogical(QPointF position) const
{
    return viewport().toLogical(position * devicePixelRatio());
}

QPointF Canvas::fromLogical(Vec2 place) const
{
    const Viewport port = viewport();
    return (port.pixels.topLeft() + toPoint(place * port.scale)) / devicePixelRatio();
}

QRect Canvas::sceneRect() const
{
    return QRectF(fromLogical({}), fromLogical(m_scene.logicalSize(size()))).toRect();
}

void Canvas::paintEvent(QPaintEvent *event)
{
    if (m_composedSize != deviceSize())
        compose();
    const double ratio = devicePixelRatio();
    QPainter painter(this);
    painter.scale(1 / ratio, 1 / ratio);
    for (const QRect &area : event->region()) {
        const QRect pixels = QTransform::fromScale(ratio, ratio).mapRect(QRectF(area)).toAlignedRect();
        m_stage.render(painter, pixels, m_scene.ground());
    }
}

void Canvas::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_composedSize = {};
        update();
    }
    QWidget::changeEvent(event);
}

QSize Canvas::deviceSize() const
{
    return size() * devicePixelRatio();
}

Viewport Canvas::viewport() const
{
    return Viewport::fitting(m_scene.logicalSize(size()), deviceSize());
}

void Canvas::compose()
{
    m_composedSize = deviceSize();
    m_stage.begin(m_composedSize, viewport());
    m_scene.compose(m_stage, m_scene.logicalSize(size()), m_blend);
}

} // namespace recreo::realtime
