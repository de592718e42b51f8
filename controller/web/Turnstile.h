#pragma once

#include <condition_variable>
#include <mutex>
#include <queue>

namespace recreo::web {

/// A lock that several threads can hold, and that is given strictly in the order of asking.
/// Left to the system's scheduler, a few of many busy threads wait ten times as long as the rest.
class Turnstile {
public:
    explicit Turnstile(int places) : m_freePlaces(places) {}

    void lock();
    void unlock();

private:
    struct Waiter {
        std::condition_variable wake;
        bool hasPlace = false;
    };

    std::mutex m_mutex; // Guards all below.
    int m_freePlaces;
    std::queue<Waiter *> m_waiters;
};

} // namespace recreo::web
