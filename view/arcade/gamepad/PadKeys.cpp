#include "view/arcade/gamepad/PadKeys.h"

#include "view/arcade/panels/PanelView.h"
#include "view/arcade/widgets/Arrows.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>
#include <QSlider>

#include <optional>

using namespace std::chrono_literals;

namespace recreo {
namespace {

constexpr auto repeatDelay = 400ms;
constexpr auto repeatPeriod = 80ms;

template <typename... Kinds>
bool isOneOf(const QWidget &widget)
{
    return (qobject_cast<const Kinds *>(&widget) || ...);
}

bool isInPanel(const QWidget *widget)
{
    return widget && (isOneOf<PanelView>(*widget) || isInPanel(widget->parentWidget()));
}

std::optional<Qt::Key> keyFor(Pad control, const QWidget &target)
{
    switch (control) {
    case Pad::Up:
    case Pad::LeftStickUp: return Qt::Key_Up;
    case Pad::Down:
    case Pad::LeftStickDown: return Qt::Key_Down;
    case Pad::Left:
    case Pad::LeftStickLeft: return Qt::Key_Left;
    case Pad::Right:
    case Pad::LeftStickRight: return Qt::Key_Right;
    case Pad::LeftShoulder: return Qt::Key_Backtab;
    case Pad::RightShoulder: return Qt::Key_Tab;
    case Pad::A: return isOneOf<QAbstractItemView, QLineEdit>(target) ? Qt::Key_Return : Qt::Key_Space;
    case Pad::B:
    case Pad::Start: return Qt::Key_Escape;
    default: return std::nullopt;
    }
}

/// Says whether the key was used.
bool tap(QWidget &target, Qt::Key key)
{
    const QPointer survivor(&target);
    QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier);
    QKeyEvent release(QEvent::KeyRelease, key, Qt::NoModifier);
    QCoreApplication::sendEvent(&target, &press);
    if (survivor)
        QCoreApplication::sendEvent(&target, &release);
    return press.isAccepted();
}

/// These would keep the arrow, or follow the order of Tab, where a player means "the next control that way".
bool misreadsArrow(const QWidget &widget, QPoint direction)
{
    if (isInPanel(&widget))
        return false;
    return isOneOf<QAbstractButton, QComboBox, QLineEdit>(widget) || (isOneOf<QSlider>(widget) && direction.y() != 0);
}

void steer(QWidget &from, Qt::Key arrow)
{
    const QPoint direction = directionOf(arrow);
    if (!misreadsArrow(from, direction) && tap(from, arrow))
        return;
    moveFocus(from, direction);
}

} // namespace

PadKeys::PadKeys(const Gamepads &gamepads)
{
    m_repeat.setSingleShot(true);
    m_repeat.callOnTimeout([this] {
        push(m_repeated);
        if (m_repeat.isActive())
            m_repeat.start(repeatPeriod);
    });
    QObject::connect(&gamepads, &Gamepads::controlChanged, &m_repeat, [this, &gamepads] {
        if (!gamepads.isPushed(m_repeated))
            m_repeat.stop();
    });
}

void PadKeys::push(Pad control)
{
    m_repeat.stop();
    QWidget *target = QApplication::focusWidget();
    const auto key = target ? keyFor(control, *target) : std::nullopt;
    if (!key)
        return;
    if (directionOf(*key).isNull()) {
        tap(*target, *key);
        return;
    }
    steer(*target, *key);
    m_repeated = control;
    m_repeat.start(repeatDelay);
}

} // namespace recreo
