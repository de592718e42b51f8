#pragma once

#include <QTcpSocket>

#include <memory>

namespace recreo::trainer {

/// A TCP connection that carries lines of bounded length, and never blocks.
class LineSocket : public QObject {
    Q_OBJECT

public:
    /// Silences and closes it at once, which is safe inside one of its own signals.
    struct Closer {
        void operator()(LineSocket *socket) const;
    };
    using Pointer = std::unique_ptr<LineSocket, Closer>;

    /// Takes over `socket`, which may be connected or about to be.
    static Pointer adopt(QTcpSocket *socket, qsizetype maxLineBytes);

    void send(const QByteArray &line);
    const QTcpSocket &socket() const { return *m_socket; }

signals:
    void lineRead(const QByteArray &line);
    void lineTooLong();
    /// It failed to connect, or the connection ended. Never emitted from inside send().
    void lost();

private:
    LineSocket(QTcpSocket *socket, qsizetype maxLineBytes);

    void tune();
    void readLines();

    QTcpSocket *m_socket;
    bool m_isClosed = false;
};

} // namespace recreo::trainer
