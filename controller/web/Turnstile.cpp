#include "controller/web/Turnstile.h"

namespace recreo::web {

void Turnstile::lock()
{
    std::unique_lock lock(m_mutex);
    if (m_freePlaces > 0) {
        --m_freePlaces;
        return;
    }
    Waiter waiter;
    m_waiters.push(&waiter);
    waiter.wake.wait(lock, [&] { return waiter.hasPlace; });
}

void Turnstile::unlock()
{
    const std::scoped_lock lock(m_mutex);
    if (m_waiters.empty()) {
        ++m_freePlaces;
        return;
    }
    m_waiters.front()->hasPlace = true;
    m_waiters.front()->wake.notify_one();
    m_waiters.pop();
}

} // namespace recreo::web
