#include "view/realtime/input/DeviceEvents.h"

#include <QKeyEvent>

#include <string_view>

namespace recreo::realtime {

Qt::Key placeOf(const QKeyEvent &event)
{
    // The keys of a US keyboard in the order of their PC scan codes. A space is a key that no layout changes.
    constexpr std::string_view usKeys = R"(  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \ZXCVBNM,./)";
#ifdef Q_OS_WIN
    constexpr quint32 firstScanCode = 0;
#else
    constexpr quint32 firstScanCode = 8; // As X11 and Wayland count.
#endif
    const quint32 index = event.nativeScanCode() - firstScanCode;
    if (index < usKeys.size() && usKeys[index] != ' ')
        return Qt::Key(usKeys[index]);
    if (event.key() == Qt::Key_Enter)
        return Qt::Key_Return;
    return event.key() == Qt::Key_Backtab ? Qt::Key_Tab : Qt::Key(event.key());
}

Qt::Key capOf(const QKeyEvent &event)
{
    return event.modifiers() == Qt::NoModifier ? Qt::Key(event.key()) : Qt::Key_unknown;
}

std::optional<Mouse> controlOf(Qt::MouseButton button)
{
    switch (button) {
    case Qt::LeftButton: return Mouse::Left;
    case Qt::RightButton: return Mouse::Right;
    case Qt::MiddleButton: return Mouse::Middle;
    case Qt::BackButton: return Mouse::Back;
    case Qt::ForwardButton: return Mouse::Forward;
    default: return std::nullopt;
    }
}

} // namespace recreo::realtime
