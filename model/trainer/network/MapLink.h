#pragma once

#include "model/trainer/network/LineSocket.h"
#include "model/trainer/rules/Messages.h"

#include <QTimer>

namespace recreo::trainer {

/// Why a trainer or a watcher cannot go on with a map.
struct LinkFailure {
    enum class Cause { Unreachable, NoAnswer, Lost, Garbled, Refused, UnknownCreature };

    Cause cause = Cause::Lost;
    Endpoint endpoint = {};
    /// The system's words if Unreachable, or the creature's file.
    QString detail = {};
    Refusal refusal = Refusal::Garbled;
};

/// The calling end of a connection to a map: it connects, greets, and then hands over each line.
class MapLink : public QObject {
    Q_OBJECT

public:
    explicit MapLink(qsizetype maxLineBytes);

    /// Closes the earlier connection, if any.
    void open(const Endpoint &endpoint, const QByteArray &greeting);
    void close();
    void send(const QByteArray &line) { m_socket->send(line); }
    /// Closes it and emits failed().
    void fail(LinkFailure failure);

signals:
    void welcomed(const QString &map);
    void lineRead(const QByteArray &line);
    void failed(const recreo::trainer::LinkFailure &failure);

private:
    enum class Stage { Connecting, Greeting, Welcomed };

    void dial();
    void read(const QByteArray &line);
    void handleLoss();

    qsizetype m_maxLineBytes;
    Endpoint m_endpoint;
    QByteArray m_greeting;
    Stage m_stage = Stage::Connecting;
    int m_redials = 0;
    LineSocket::Pointer m_socket;
    QTimer m_deadline;
    QTimer m_redial;
};

} // namespace recreo::trainer
