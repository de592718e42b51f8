#include "model/realtime/input/KeyCaps.h"

namespace recreo::realtime {

KeyCaps::KeyCaps(QLocale::Territory territory)
{
    if (territory == QLocale::France || territory == QLocale::Belgium) {
        m_caps = {{Qt::Key_Q, Qt::Key_A}, {Qt::Key_W, Qt::Key_Z},         {Qt::Key_A, Qt::Key_Q},
                  {Qt::Key_Z, Qt::Key_W}, {Qt::Key_Semicolon, Qt::Key_M}, {Qt::Key_M, Qt::Key_Comma}};
    }
}

bool KeyCaps::learn(Qt::Key place, Qt::Key cap)
{
    // Digits are printed on their keys even where they need Shift.
    const bool isDigit = place >= Qt::Key_0 && place <= Qt::Key_9;
    const bool isCharacter = cap > Qt::Key_Space && cap < Qt::Key_Escape;
    if (isDigit || !isCharacter || at(place) == cap)
        return false;
    m_caps[place] = cap;
    return true;
}

QJsonObject KeyCaps::toJson() const
{
    QJsonObject saved;
    for (const auto &[place, cap] : m_caps.asKeyValueRange())
        saved[QString::number(place)] = cap;
    return saved;
}

void KeyCaps::restore(const QJsonObject &saved)
{
    for (auto entry = saved.begin(); entry != saved.end(); ++entry)
        learn(Qt::Key(entry.key().toInt()), Qt::Key(entry.value().toInt()));
}

} // namespace recreo::realtime
