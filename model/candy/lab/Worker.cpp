#include "model/candy/lab/Worker.h"

namespace recreo::candy {

void Worker::Link::post(std::function<void()> deliver) const
{
    QMetaObject::invokeMethod(
        &m_worker,
        [stop = m_stop, deliver = std::move(deliver)] {
            if (!stop.stop_requested())
                deliver();
        },
        Qt::QueuedConnection);
}

Worker::Worker()
{
    m_pool.setMaxThreadCount(1);
}

Worker::~Worker()
{
    drop();
    m_pool.waitForDone();
}

void Worker::start(std::function<void(const Link &)> job)
{
    drop();
    m_stop = {};
    m_pool.start([link = Link(*this, m_stop.get_token()), job = std::move(job)] { job(link); });
}

void Worker::drop()
{
    m_stop.request_stop();
    m_pool.clear();
}

} // namespace recreo::candy
