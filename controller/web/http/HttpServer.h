#pragma once

#include "controller/web/http/Message.h"

#include <memory>
#include <optional>

class QHostAddress;

namespace recreo::web {

/// Speaks HTTP/1.1 through cpp-httplib, with a thread for each connection, and bounds what a client can take up.
class HttpServer {
public:
    HttpServer();
    ~HttpServer();
    Q_DISABLE_COPY_MOVE(HttpServer)

    /// Port 0 asks for any free one. Returns the port, or nothing with the reason in errno.
    std::optional<int> bind(const QHostAddress &address, int port);
    /// Returns after stop(), once the requests under way are answered. Says whether it was stop() that ended it.
    bool serve(Responder &responder);
    /// From any thread, even before serve().
    void stop();

private:
    class Listener;

    std::unique_ptr<Listener> m_listener;
};

} // namespace recreo::web
