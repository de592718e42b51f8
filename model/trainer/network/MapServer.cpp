#include "model/trainer/network/MapServer.h"

#include "model/trainer/network/Fields.h"
#include "model/trainer/network/Frame.h"

#include <QHostInfo>
#include <QNetworkProxy>

#include <utility>

namespace recreo::trainer {
namespace {

constexpr int listenBacklog = 4096;
constexpr Millis frameInterval{50};
constexpr std::size_t maxEventsPerFrame = 250;
/// A watcher with this much still to read misses frames until it catches up.
constexpr qint64 maxWatcherBacklog = 1024 * 1024;

} // namespace

MapServer::MapServer(MapPlan plan) : m_machine(std::move(plan), m_journal)
{
    m_clock.start();
    m_dueTimer.setSingleShot(true);
    m_dueTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.setSingleShot(true);
    m_frameTimer.setInterval(frameInterval);
    m_listener.setProxy(QNetworkProxy::NoProxy);
    m_listener.setListenBacklogSize(listenBacklog);
    connect(&m_dueTimer, &QTimer::timeout, this, &MapServer::pump);
    connect(&m_frameTimer, &QTimer::timeout, this, &MapServer::sendFrame);
    connect(&m_listener, &QTcpServer::newConnection, this, &MapServer::accept);
}

std::optional<QString> MapServer::listen(const Endpoint &endpoint)
{
    QHostAddress address(endpoint.host);
    if (address.isNull()) {
        const QHostInfo host = QHostInfo::fromName(endpoint.host);
        if (host.addresses().isEmpty())
            return host.errorString();
        address = host.addresses().constFirst();
    }
    return m_listener.listen(address, endpoint.port) ? std::nullopt : std::optional(m_listener.errorString());
}

void MapServer::configure(const MapSettings &settings)
{
    m_machine.configure(settings, now());
    pump();
}

void MapServer::accept()
{
    while (QTcpSocket *socket = m_listener.nextPendingConnection()) {
        const auto id = TrainerId(m_connections++);
        Peer &peer = m_peers[id];
        peer.label = Endpoint{socket->peerAddress().toString(), socket->peerPort()}.toString();
        peer.socket = LineSocket::adopt(socket, maxMessageBytes);
        const LineSocket *lines = peer.socket.get();
        connect(lines, &LineSocket::lineRead, this, [this, id](const QByteArray &line) { read(id, line); });
        connect(lines, &LineSocket::lineTooLong, this, [this, id] {
            deliver(id, reply::Refused{Refusal::TooLong});
            pump();
        });
        connect(lines, &LineSocket::lost, this, [this, id] {
            drop(id);
            pump();
        });
        peer.greetingDeadline.setSingleShot(true);
        // Queued, since the refusal destroys the timer.
        const auto turnAway = [this, id] {
            if (m_peers.contains(id) && m_peers.at(id).role == Peer::Role::Stranger)
                deliver(id, reply::Refused{Refusal::NoGreeting});
        };
        connect(&peer.greetingDeadline, &QTimer::timeout, this, turnAway, Qt::QueuedConnection);
        peer.greetingDeadline.start(greetingPatience);
    }
}

void MapServer::read(TrainerId id, const QByteArray &line)
{
    std::optional<Refusal> refusal;
    try {
        switch (m_peers.at(id).role) {
        case Peer::Role::Stranger: refusal = greet(id, decodeGreeting(line)); break;
        case Peer::Role::Watcher: refusal = Refusal::Garbled; break;
        case Peer::Role::Trainer:
            if (!m_machine.submit(id, decodeRequest(line), now()))
                refusal = Refusal::Unanswered;
            break;
        }
    } catch (const Garbled &) {
        refusal = Refusal::Garbled;
    }
    if (refusal)
        deliver(id, reply::Refused{*refusal});
    pump();
}

std::optional<Refusal> MapServer::greet(TrainerId id, const Greeting &greeting)
{
    const auto *hello = std::get_if<Hello>(&greeting);
    if (std::holds_alternative<ForeignGreeting>(greeting))
        return Refusal::WrongVersion;
    if (hello && hello->map != m_machine.plan().name)
        return Refusal::WrongMap;
    if (!hello && m_watchers.size() >= maxWatchers)
        return Refusal::TooManyWatchers;

    Peer &peer = m_peers.at(id);
    peer.greetingDeadline.stop();
    peer.socket->send(encode(Welcome{m_machine.plan().name}));
    if (hello) {
        peer.role = Peer::Role::Trainer;
        peer.label = hello->trainer.name;
        m_machine.enter(id, hello->trainer, now());
    } else {
        sendFrame(); // The earlier watchers' events are not for this one.
        peer.role = Peer::Role::Watcher;
        m_watchers.insert(id);
        peer.socket->send(
            encode(Frame{now(), m_machine.snapshot(), m_lastDeadlock ? Journal{*m_lastDeadlock} : Journal()}));
    }
    return std::nullopt;
}

void MapServer::deliver(TrainerId id, const Reply &reply)
{
    const Peer &peer = m_peers.at(id);
    peer.socket->send(encode(reply));
    const auto *refusal = std::get_if<reply::Refused>(&reply);
    const auto *verdict = std::get_if<reply::Verdict>(&reply);
    if (refusal)
        emit refused(peer.label, refusal->reason);
    if (refusal || (verdict && verdict->isVictim))
        drop(id);
}

void MapServer::drop(TrainerId id)
{
    m_machine.leave(id, now());
    m_watchers.erase(id);
    m_peers.erase(id);
    // The listener pauses itself when the process runs out of descriptors.
    m_listener.resumeAccepting();
}

void MapServer::pump()
{
    publish();
    std::optional<Millis> due = m_machine.dueAt();
    for (; due && *due <= now(); due = m_machine.dueAt()) {
        for (const auto &[to, reply] : m_machine.act(now()))
            deliver(to, reply);
        publish();
    }
    if (due)
        m_dueTimer.start(std::max(*due - now(), Millis::zero()));
    else
        m_dueTimer.stop();
}

void MapServer::publish()
{
    if (m_journal.empty())
        return;
    emit happened(m_journal);
    for (const Event &event : m_journal) {
        if (event.deadlock)
            m_lastDeadlock = event;
        if (!m_watchers.empty() && (event.deadlock || m_unwatched.size() < maxEventsPerFrame))
            m_unwatched.push_back(event);
    }
    m_journal.clear();
    if (!m_watchers.empty() && !m_frameTimer.isActive())
        m_frameTimer.start();
}

void MapServer::sendFrame()
{
    Journal events = std::exchange(m_unwatched, {});
    if (m_watchers.empty())
        return;
    const QByteArray frame = encode(Frame{now(), m_machine.snapshot(), std::move(events)});
    for (const TrainerId id : m_watchers) {
        LineSocket &lines = *m_peers.at(id).socket;
        if (lines.socket().bytesToWrite() <= maxWatcherBacklog)
            lines.send(frame);
    }
}

} // namespace recreo::trainer
