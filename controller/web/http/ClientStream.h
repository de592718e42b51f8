#pragma once

#include <QDeadlineTimer>

#include <httplib.h>

namespace recreo::web {

/// A client's connection, with a limit on the bytes and the time that each request may take.
/// By itself cpp-httplib reads headers and chunks for as long as a client keeps sending them.
class ClientStream : public httplib::Stream {
public:
    explicit ClientStream(httplib::Stream &socket) : m_socket(socket) {}

    /// Says whether the client sends something, or hangs up, within that time.
    bool waitForBytes(std::chrono::milliseconds time) const;
    void beginRequest();
    /// Lets a client that is still sending read its answer: closing on unread bytes would reset the connection.
    void linger();

    ssize_t read(char *bytes, size_t size) override;
    ssize_t write(const char *bytes, size_t size) override { return m_socket.write(bytes, size); }
    bool is_readable() const override { return m_socket.is_readable(); }
    bool is_writable() const override { return m_socket.is_writable(); }
    void get_remote_ip_and_port(std::string &ip, int &port) const override
    {
        m_socket.get_remote_ip_and_port(ip, port);
    }
    void get_local_ip_and_port(std::string &ip, int &port) const override { m_socket.get_local_ip_and_port(ip, port); }
    socket_t socket() const override { return m_socket.socket(); }

private:
    httplib::Stream &m_socket;
    qint64 m_bytesLeft = 0;
    QDeadlineTimer m_deadline;
};

} // namespace recreo::web
