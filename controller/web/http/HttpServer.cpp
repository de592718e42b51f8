#include "controller/web/http/HttpServer.h"

#include "controller/web/http/ClientStream.h"

#include <QHostAddress>
#include <QSemaphore>
#include <QThreadPool>

using namespace std::chrono_literals;

namespace recreo::web {
namespace {

/// Each takes three file descriptors, with its database, and the library's select() knows only the first 1,024.
constexpr int maxServedConnections = 256;
constexpr auto maxIdleTime = 5s;
/// How often an idle connection looks whether it should make way.
constexpr auto idleStep = 100ms;
constexpr int socketTimeoutSeconds = 5;

/// Starts threads only as they are needed. Once all are busy, new connections wait in the system's queue.
class ConnectionThreads : public httplib::TaskQueue {
public:
    explicit ConnectionThreads(std::atomic<bool> &isCrowded) : m_isCrowded(isCrowded)
    {
        m_pool.setMaxThreadCount(maxServedConnections);
    }

    void enqueue(std::function<void()> serve) override
    {
        m_isCrowded = m_places.available() == 0;
        m_places.acquire();
        m_isCrowded = false;
        m_pool.start([this, serve] {
            const QSemaphoreReleaser place(m_places);
            serve();
        });
    }
    void shutdown() override { m_pool.waitForDone(); }

private:
    std::atomic<bool> &m_isCrowded;
    QSemaphore m_places{maxServedConnections};
    QThreadPool m_pool;
};

Method methodOf(const httplib::Request &request)
{
    if (request.method == "GET" || request.method == "HEAD")
        return Method::Get;
    return request.method == "POST" ? Method::Post : Method::Other;
}

bool hasBody(const httplib::Request &request)
{
    return request.has_header("Transfer-Encoding") || request.get_header_value<uint64_t>("Content-Length") > 0;
}

Request headOf(const httplib::Request &from)
{
    Request request;
    request.method = methodOf(from);
    request.path = QString::fromStdString(from.path);
    request.peerAddress = QString::fromStdString(from.remote_addr);
    if (const auto mark = from.target.find('?'); mark != std::string::npos)
        request.fields = Fields::decode(QByteArray::fromStdString(from.target.substr(mark + 1)));
    for (const auto &[name, value] : from.headers) {
        QByteArray &joined = request.headers[QByteArray::fromStdString(name).toLower()];
        joined += (joined.isEmpty() ? "" : ", ") + QByteArray::fromStdString(value);
    }
    return request;
}

/// Counts the bytes as they come, since a chunked or compressed body does not say its size.
Status readForm(const httplib::Request &from, const httplib::ContentReader &read, Fields &form)
{
    QByteArray body;
    if (hasBody(from)) {
        if (from.get_header_value<uint64_t>("Content-Length") > Request::maxBodyBytes)
            return Status::ContentTooLarge;
        const bool isForm = from.get_header_value("Content-Type").starts_with("application/x-www-form-urlencoded");
        if (!isForm)
            return Status::UnsupportedMediaType;
        const auto take = [&](const char *bytes, size_t size) {
            return body.append(bytes, qsizetype(size)).size() <= Request::maxBodyBytes;
        };
        if (!read(take))
            return body.size() > Request::maxBodyBytes ? Status::ContentTooLarge : Status::BadRequest;
    }
    form = Fields::decode(body);
    return Status::Ok;
}

void deliver(Reply reply, httplib::Response &response)
{
    response.status = int(reply.status);
    response.body = std::move(reply.body);
    if (!reply.contentType.isEmpty())
        response.set_header("Content-Type", reply.contentType.toStdString());
    for (const auto [name, value] : reply.headers.asKeyValueRange())
        response.set_header(name.toStdString(), value.toStdString());
}

} // namespace

class HttpServer::Listener : public httplib::Server {
public:
    Listener()
    {
        new_task_queue = [this] { return new ConnectionThreads(m_isCrowded); };
        set_tcp_nodelay(true);
        // The default, SO_REUSEPORT, would let a second server share the port in silence.
        set_socket_options([](socket_t socket) {
            const int yes = 1;
            setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
        });
    }

    /// The library is built with room for five, which a burst of visitors overflows.
    void widenBacklog() { ::listen(svr_sock_, SOMAXCONN); }

    /// Server::stop() does nothing until the server runs.
    void stopListening()
    {
        const socket_t socket = svr_sock_.exchange(INVALID_SOCKET);
        ::shutdown(socket, SHUT_RDWR);
        ::close(socket);
    }

private:
    bool process_and_close_socket(socket_t socket) override
    {
        const auto converse = [this](httplib::Stream &plain) {
            ClientStream client(plain);
            for (bool isFirst = true; waitForRequest(client, isFirst); isFirst = false) {
                if (!serveRequest(client)) {
                    client.linger();
                    break;
                }
            }
            return true;
        };
        httplib::detail::process_client_socket(socket, socketTimeoutSeconds, 0, socketTimeoutSeconds, 0, converse);
        return ::close(socket) == 0;
    }

    bool waitForRequest(const ClientStream &client, bool isFirst) const
    {
        for (auto idle = 0ms; idle < maxIdleTime && svr_sock_ != INVALID_SOCKET; idle += idleStep) {
            if (client.waitForBytes(idleStep))
                return true;
            if (m_isCrowded && (!isFirst || idle >= 1s))
                break;
        }
        return false;
    }

    /// Says whether the connection may take another.
    bool serveRequest(ClientStream &client)
    {
        bool mayGoOn = false;
        const auto prepare = [&](httplib::Request &request) {
            // Brotli would cost a hundred times what a page does, and nothing here is worth sending in parts.
            request.headers.erase("Accept-Encoding");
            request.ranges.clear();
            // What is left of a refused body must never be taken for the next request.
            mayGoOn = methodOf(request) == Method::Get && !hasBody(request) && !m_isCrowded;
            if (!mayGoOn) {
                request.headers.erase("Connection");
                request.set_header("Connection", "close");
            }
        };
        bool clientCloses = false;
        client.beginRequest();
        return process_request(client, false, clientCloses, prepare) && mayGoOn && !clientCloses;
    }

    /// A connection is waiting for a thread, so the others should make way.
    std::atomic<bool> m_isCrowded = false;
};

HttpServer::HttpServer() : m_listener(std::make_unique<Listener>()) {}

HttpServer::~HttpServer() = default;

std::optional<int> HttpServer::bind(const QHostAddress &address, int port)
{
    const std::string host = address.toString().toStdString();
    if (port == 0)
        port = m_listener->bind_to_any_port(host);
    else if (!m_listener->bind_to_port(host, port))
        return std::nullopt;
    if (port < 0)
        return std::nullopt;
    m_listener->widenBacklog();
    return port;
}

bool HttpServer::serve(Responder &responder)
{
    using Routing = httplib::Server::HandlerResponse;
    using From = const httplib::Request &;
    using To = httplib::Response &;

    m_listener->set_pre_routing_handler([&](From from, To to) {
        if (methodOf(from) == Method::Post)
            return Routing::Unhandled;
        deliver(responder.answer(headOf(from)), to);
        return Routing::Handled;
    });
    m_listener->Post(R"([\s\S]*)", [&](From from, To to, const httplib::ContentReader &read) {
        Request request = headOf(from);
        const Status status = readForm(from, read, request.fields);
        deliver(status == Status::Ok ? responder.answer(request) : responder.refuse(request, status), to);
    });
    m_listener->set_exception_handler([&](From from, To to, const std::exception_ptr &) {
        deliver(responder.refuse(headOf(from), Status::InternalServerError), to);
    });
    m_listener->set_error_handler([&](From from, To to) {
        if (to.body.empty()) // The library refused it.
            deliver(responder.refuse(headOf(from), Status(to.status)), to);
    });
    return m_listener->listen_after_bind();
}

void HttpServer::stop()
{
    m_listener->stopListening();
}

} // namespace recreo::web
