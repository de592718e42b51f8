#pragma once

#include "model/trainer/network/LineSocket.h"
#include "model/trainer/network/Protocol.h"
#include "model/trainer/rules/MapMachine.h"

#include <QElapsedTimer>
#include <QTcpServer>
#include <QTimer>

namespace recreo::trainer {

/// Drives a MapMachine over TCP, in real time. No timer runs while nothing is due.
class MapServer : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t maxWatchers = 32;

    explicit MapServer(MapPlan plan);

    /// Returns the system's words if it cannot.
    std::optional<QString> listen(const Endpoint &endpoint);
    void configure(const MapSettings &settings);
    const MapMachine &machine() const { return m_machine; }

signals:
    /// The machine stands as these events left it.
    void happened(const recreo::trainer::Journal &events);
    /// `peer` is a trainer's name, or else an address.
    void refused(const QString &peer, recreo::trainer::Refusal reason);

private:
    struct Peer {
        enum class Role { Stranger, Trainer, Watcher };

        LineSocket::Pointer socket;
        QString label;
        Role role = Role::Stranger;
        QTimer greetingDeadline;
    };

    Millis now() const { return Millis(m_clock.elapsed()); }
    void accept();
    void read(TrainerId id, const QByteArray &line);
    std::optional<Refusal> greet(TrainerId id, const Greeting &greeting);
    void deliver(TrainerId id, const Reply &reply);
    void drop(TrainerId id);
    void pump();
    void publish();
    void sendFrame();

    Journal m_journal;
    MapMachine m_machine;
    QElapsedTimer m_clock;
    QTimer m_dueTimer;
    QTcpServer m_listener;
    std::unordered_map<TrainerId, Peer> m_peers;
    int m_connections = 0;

    std::set<TrainerId> m_watchers;
    QTimer m_frameTimer;
    Journal m_unwatched;
    /// For a watcher that comes after it.
    std::optional<Event> m_lastDeadlock;
};

} // namespace recreo::trainer
