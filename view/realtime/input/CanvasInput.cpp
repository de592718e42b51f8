#include "view/realtime/input/CanvasInput.h"

#include "view/realtime/input/DeviceEvents.h"

#include <QCursor>
#include <QKeyEvent>

#include <utility>

namespace recreo::realtime {
namespace {

/// No finger has this id.
constexpr int mouseGrip = -1;

} // namespace

CanvasInput::CanvasInput(Canvas &canvas) : m_canvas(canvas)
{
    canvas.setMouseTracking(true);
    canvas.setAttribute(Qt::WA_AcceptTouchEvents);
    canvas.installEventFilter(this);
}

void CanvasInput::reset()
{
    m_grips.clear();
    m_strayPointer = QCursor::pos();
}

void CanvasInput::followStrayPointer()
{
    if (m_canvas.underMouse())
        return;
    if (const QPoint pointer = QCursor::pos(); std::exchange(m_strayPointer, pointer) != pointer)
        emit pointerMoved(m_canvas.toLogical(m_canvas.mapFromGlobal(pointer)));
}

bool CanvasInput::eventFilter(QObject *, QEvent *event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease: handle(*static_cast<QKeyEvent *>(event)); break;
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease: handle(*static_cast<QMouseEvent *>(event)); break;
    case QEvent::Wheel: handle(*static_cast<QWheelEvent *>(event)); break;
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd: handle(*static_cast<QTouchEvent *>(event)); break;
    case QEvent::TouchCancel:
        while (!m_grips.empty())
            letGo(m_grips.begin()->first);
        break;
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate: emit focusLost(); return false;
    default: return false;
    }
    event->accept();
    return true;
}

void CanvasInput::handle(const QKeyEvent &event)
{
    if (event.isAutoRepeat()) {
        // The release before it may have passed for a real one: see KeyRepeats.
        if (event.type() == QEvent::KeyPress)
            emit keyStillHeld(placeOf(event));
        return;
    }
    emit keyCapSeen(placeOf(event), capOf(event));
    emit controlChanged(placeOf(event), event.type() == QEvent::KeyPress ? 1 : 0);
}

void CanvasInput::handle(const QMouseEvent &event)
{
    const Vec2 place = m_canvas.toLogical(event.position());
    const bool isPress = event.type() != QEvent::MouseButtonRelease;
    if (event.button() == Qt::LeftButton) {
        letGo(mouseGrip);
        if (const auto button = m_canvas.scene().buttonAt(place); button && isPress)
            grip(mouseGrip, {button});
    }
    if (m_grips.contains(mouseGrip) && event.button() <= Qt::LeftButton)
        return;
    emit pointerMoved(place);
    if (const auto control = controlOf(event.button()))
        emit controlChanged(*control, isPress ? 1 : 0);
}

void CanvasInput::handle(const QWheelEvent &event)
{
    // Touchpads send a notch in many small parts.
    m_wheelAngle += event.angleDelta().y();
    if (std::abs(m_wheelAngle) < QWheelEvent::DefaultDeltasPerStep)
        return;
    const Mouse notch = std::exchange(m_wheelAngle, 0) > 0 ? Mouse::WheelUp : Mouse::WheelDown;
    emit controlChanged(notch, 1);
    emit controlChanged(notch, 0);
}

void CanvasInput::handle(const QTouchEvent &event)
{
    for (const QEventPoint &point : event.points()) {
        const Vec2 place = m_canvas.toLogical(point.position());
        if (point.state() == QEventPoint::Pressed) {
            const auto button = m_canvas.scene().buttonAt(place);
            grip(point.id(), button ? Grip{button} : Grip{m_canvas.scene().touchAction(), true});
        }
        const auto known = m_grips.find(point.id());
        if (known != m_grips.end() && known->second.aims && point.state() != QEventPoint::Stationary)
            emit pointerMoved(place);
        if (point.state() == QEventPoint::Released)
            letGo(point.id());
    }
}

void CanvasInput::grip(int id, const Grip &grip)
{
    m_grips[id] = grip;
    if (grip.action)
        emit actionHeld(*grip.action, true);
}

void CanvasInput::letGo(int id)
{
    const auto gone = m_grips.extract(id);
    if (!gone || !gone.mapped().action)
        return;
    const ActionId action = *gone.mapped().action;
    if (std::ranges::none_of(m_grips, [&](const auto &other) { return other.second.action == action; }))
        emit actionHeld(action, false);
}

} // namespace recreo::realtime
