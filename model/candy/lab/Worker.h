#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace recreo::candy {

/// Runs jobs on a thread of its own, where only the latest one matters.
class Worker : public QObject {
    Q_OBJECT

public:
    /// A job's line back to the thread that started it.
    class Link {
    public:
        Link(Worker &worker, std::stop_token stop) : m_worker(worker), m_stop(std::move(stop)) {}

        bool isWanted() const { return !m_stop.stop_requested(); }
        /// Calls `deliver` on that thread, unless the job has been dropped by then.
        void post(std::function<void()> deliver) const;

    private:
        Worker &m_worker;
        std::stop_token m_stop;
    };

    Worker();
    ~Worker() override;

    /// Drops the job before it.
    void start(std::function<void(const Link &)> job);
    /// Returns at once, and nothing more is heard of the job.
    void drop();

private:
    std::stop_source m_stop;
    QThreadPool m_pool;
};

} // namespace recreo::candy
