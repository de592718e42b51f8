#include "controller/web/http/ClientStream.h"

#include <poll.h>

using namespace std::chrono_literals;

namespace recreo::web {
namespace {

/// Headers, body and chunk marks together.
constexpr qint64 maxRequestBytes = 128 * 1024;
constexpr auto maxRequestTime = 10s;
constexpr auto maxLingerTime = 1s;

} // namespace

bool ClientStream::waitForBytes(std::chrono::milliseconds time) const
{
    pollfd watched{socket(), POLLIN, 0};
    return poll(&watched, 1, int(time.count())) > 0;
}

void ClientStream::beginRequest()
{
    m_bytesLeft = maxRequestBytes;
    m_deadline.setRemainingTime(maxRequestTime, Qt::CoarseTimer);
}

void ClientStream::linger()
{
    shutdown(socket(), SHUT_WR);
    const QDeadlineTimer deadline(maxLingerTime);
    std::array<char, CPPHTTPLIB_RECV_BUFSIZ> unwanted{};
    while (!deadline.hasExpired() && waitForBytes(std::chrono::milliseconds(deadline.remainingTime())) &&
           m_socket.read(unwanted.data(), unwanted.size()) > 0) {
    }
}

ssize_t ClientStream::read(char *bytes, size_t size)
{
    if (m_bytesLeft <= 0 || m_deadline.hasExpired())
        return -1;
    const ssize_t count = m_socket.read(bytes, size);
    m_bytesLeft -= count;
    return count;
}

} // namespace recreo::web
