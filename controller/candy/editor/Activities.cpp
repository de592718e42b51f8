#include "controller/candy/editor/Activities.h"

#include "view/candy/editor/StatusStrip.h"

#include <QDeadlineTimer>

#include <atomic>

using namespace std::chrono_literals;

namespace recreo::candy {

struct Activities::Activity {
    QString name;
    QDeadlineTimer worthShowing{60ms};
    std::atomic<int> percent = 0;
    std::atomic<bool> isCancelled = false;
};

Activities::Activities(StatusStrip &status) : m_status(status)
{
    m_polling.setInterval(40ms);
    connect(&m_polling, &QTimer::timeout, this, &Activities::poll);
    connect(&status, &StatusStrip::cancelRequested, this, [this] {
        if (const auto shown = m_running.empty() ? nullptr : m_running.front().lock())
            shown->isCancelled = true;
    });
}

ProgressReport Activities::begin(const QString &name)
{
    const auto activity = std::make_shared<Activity>();
    activity->name = name;
    m_running.push_back(activity);
    m_polling.start();
    return [activity](qint64 done, qint64 total) {
        if (activity->isCancelled)
            throw Cancelled();
        activity->percent = int(done * 100 / std::max<qint64>(total, 1));
    };
}

void Activities::poll()
{
    std::erase_if(m_running, [](const auto &activity) { return activity.expired(); });
    if (m_running.empty()) {
        m_polling.stop();
        m_status.hideProgress();
    } else if (const auto oldest = m_running.front().lock(); oldest && oldest->worthShowing.hasExpired()) {
        m_status.showProgress(oldest->name, oldest->percent);
    }
}

} // namespace recreo::candy
