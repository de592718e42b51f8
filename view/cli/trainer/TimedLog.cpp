#include "view/cli/trainer/TimedLog.h"

#include <QDateTime>

using namespace Qt::StringLiterals;

namespace recreo::trainer {

TimedLog::TimedLog(Console &console) : m_console(console)
{
    constexpr int flushDelayMs = 20;
    m_flush.setSingleShot(true);
    m_flush.setInterval(flushDelayMs);
    m_flush.callOnTimeout([&console] { console.flush(); });
}

void TimedLog::print(const QString &line)
{
    if (const qint64 now = QDateTime::currentMSecsSinceEpoch(); now != m_stampedAt) {
        m_stampedAt = now;
        m_stamp = QTime::currentTime().toString(Qt::ISODateWithMs) + "  "_L1;
    }
    m_console.print(m_stamp + line);
    if (!m_flush.isActive())
        m_flush.start();
}

void TimedLog::printBelow(const QStringList &lines)
{
    for (const QString &line : lines)
        m_console.print(indent() + line);
}

} // namespace recreo::trainer
