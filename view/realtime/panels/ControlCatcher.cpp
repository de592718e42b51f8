#include "view/realtime/panels/ControlCatcher.h"

#include "view/arcade/Theme.h"
#include "view/realtime/input/DeviceEvents.h"

#include <QKeyEvent>
#include <QPainter>

namespace recreo::realtime {

ControlCatcher::ControlCatcher()
    : QLabel(tr("Press a key or a gamepad control, or use a mouse button or the wheel in this box."))
{
    setObjectName("catcher");
    setFocusPolicy(Qt::StrongFocus);
    setAlignment(Qt::AlignCenter);
    setWordWrap(true);
    setMargin(theme::margin);
}

void ControlCatcher::keyPressEvent(QKeyEvent *event)
{
    const Qt::Key place = placeOf(*event);
    if (event->isAutoRepeat() || isPauseControl(place) || place == Qt::Key_unknown || place == Qt::Key{}) {
        event->ignore();
        return;
    }
    emit keyCapSeen(place, capOf(*event));
    emit caught(place);
}

void ControlCatcher::mousePressEvent(QMouseEvent *event)
{
    if (const auto control = controlOf(event->button()))
        emit caught(*control);
}

void ControlCatcher::wheelEvent(QWheelEvent *event)
{
    if (const int angle = event->angleDelta().y(); angle != 0)
        emit caught(angle > 0 ? Mouse::WheelUp : Mouse::WheelDown);
}

void ControlCatcher::paintEvent(QPaintEvent *event)
{
    QLabel::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::focus, 2, Qt::DashLine));
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), theme::radius, theme::radius);
}

} // namespace recreo::realtime
