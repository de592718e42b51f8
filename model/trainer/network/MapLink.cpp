#include "model/trainer/network/MapLink.h"

#include "model/trainer/network/Fields.h"
#include "model/trainer/network/Protocol.h"

#include <QNetworkProxy>

namespace recreo::trainer {
namespace {

// A script may start a map and its trainers together, so a closed port gets a second to open.
constexpr int maxRedials = 10;
constexpr Millis redialPause{100};

} // namespace

MapLink::MapLink(qsizetype maxLineBytes) : m_maxLineBytes(maxLineBytes)
{
    m_deadline.setSingleShot(true);
    m_redial.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, [this] { fail({LinkFailure::Cause::NoAnswer}); });
    connect(&m_redial, &QTimer::timeout, this, &MapLink::dial);
}

void MapLink::open(const Endpoint &endpoint, const QByteArray &greeting)
{
    close();
    m_endpoint = endpoint;
    m_greeting = greeting;
    m_redials = 0;
    m_deadline.start(greetingPatience);
    dial();
}

void MapLink::close()
{
    m_socket.reset();
    m_deadline.stop();
    m_redial.stop();
}

void MapLink::fail(LinkFailure failure)
{
    close();
    failure.endpoint = m_endpoint;
    emit failed(failure);
}

void MapLink::dial()
{
    auto *socket = new QTcpSocket;
    socket->setProxy(QNetworkProxy::NoProxy);
    m_stage = Stage::Connecting;
    m_socket = LineSocket::adopt(socket, m_maxLineBytes);
    connect(m_socket.get(), &LineSocket::lineRead, this, &MapLink::read);
    connect(m_socket.get(), &LineSocket::lineTooLong, this, [this] { fail({LinkFailure::Cause::Garbled}); });
    connect(m_socket.get(), &LineSocket::lost, this, &MapLink::handleLoss);
    connect(socket, &QTcpSocket::connected, this, [this] {
        m_stage = Stage::Greeting;
        send(m_greeting);
    });
    socket->connectToHost(m_endpoint.host, m_endpoint.port);
}

void MapLink::read(const QByteArray &line)
{
    if (m_stage == Stage::Welcomed) {
        emit lineRead(line);
        return;
    }
    std::variant<Welcome, reply::Refused> answer;
    try {
        answer = decodeWelcome(line);
    } catch (const Garbled &) {
        fail({LinkFailure::Cause::Garbled});
        return;
    }
    if (const auto *refused = std::get_if<reply::Refused>(&answer)) {
        fail({.cause = LinkFailure::Cause::Refused, .refusal = refused->reason});
        return;
    }
    m_stage = Stage::Welcomed;
    m_deadline.stop();
    emit welcomed(std::get<Welcome>(answer).map);
}

void MapLink::handleLoss()
{
    if (m_stage != Stage::Connecting) {
        fail({LinkFailure::Cause::Lost});
    } else if (m_socket->socket().error() == QTcpSocket::ConnectionRefusedError && m_redials++ < maxRedials) {
        m_socket.reset();
        m_redial.start(redialPause);
    } else {
        fail({.cause = LinkFailure::Cause::Unreachable, .detail = m_socket->socket().errorString()});
    }
}

} // namespace recreo::trainer
