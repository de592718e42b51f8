#include "view/arcade/widgets/KeyRepeats.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace recreo {

KeyRepeats::KeyRepeats(QObject *parent) : QObject(parent)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool KeyRepeats::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if ((type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride) ||
        !watched->isWindowType())
        return false;

    const auto &key = static_cast<const QKeyEvent &>(*event);
    if (type == QEvent::KeyRelease) {
        m_releasedKey = key.key();
        m_releaseTime = key.timestamp();
        return false;
    }
    // Events that no keyboard sent lack a scan code or a time, and so may all seem to come at once.
    const bool isTyped = key.nativeScanCode() != 0 && key.timestamp() != 0;
    if (!isTyped || key.isAutoRepeat() || key.key() != m_releasedKey || key.timestamp() != m_releaseTime)
        return false;

    event->accept(); // For a shortcut, this means that it is not to fire.
    if (type == QEvent::KeyPress) {
        QKeyEvent repeat(type, key.key(), key.modifiers(), key.nativeScanCode(), key.nativeVirtualKey(),
                         key.nativeModifiers(), key.text(), true);
        QCoreApplication::sendEvent(watched, &repeat);
    }
    return true;
}

} // namespace recreo
