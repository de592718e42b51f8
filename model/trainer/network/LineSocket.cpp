#include "model/trainer/network/LineSocket.h"

namespace recreo::trainer {

void LineSocket::Closer::operator()(LineSocket *socket) const
{
    socket->m_isClosed = true;
    socket->blockSignals(true);
    socket->m_socket->abort();
    socket->deleteLater();
}

LineSocket::Pointer LineSocket::adopt(QTcpSocket *socket, qsizetype maxLineBytes)
{
    return Pointer(new LineSocket(socket, maxLineBytes));
}

LineSocket::LineSocket(QTcpSocket *socket, qsizetype maxLineBytes) : m_socket(socket)
{
    socket->setParent(this);
    socket->setReadBufferSize(maxLineBytes);
    if (socket->state() == QTcpSocket::ConnectedState)
        tune();
    connect(socket, &QTcpSocket::connected, this, &LineSocket::tune);
    connect(socket, &QTcpSocket::readyRead, this, &LineSocket::readLines);
    connect(socket, &QTcpSocket::errorOccurred, this, &LineSocket::lost, Qt::QueuedConnection);
}

void LineSocket::send(const QByteArray &line)
{
    if (m_socket->state() == QTcpSocket::UnconnectedState)
        return;
    m_socket->write(line);
    // This saves a turn of the event loop on every request.
    m_socket->flush();
}

void LineSocket::tune()
{
    m_socket->setSocketOption(QTcpSocket::LowDelayOption, 1);
    m_socket->setSocketOption(QTcpSocket::KeepAliveOption, 1);
}

void LineSocket::readLines()
{
    while (!m_isClosed && m_socket->canReadLine())
        emit lineRead(m_socket->readLine());
    if (m_socket->bytesAvailable() >= m_socket->readBufferSize())
        emit lineTooLong();
}

} // namespace recreo::trainer
