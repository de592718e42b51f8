#pragma once

#include "model/trainer/network/MapLink.h"
#include "model/trainer/simulation/Session.h"

#include <QElapsedTimer>

namespace recreo::trainer {

/// Follows a running map, and can change nothing in it.
class MapWatcher : public Session {
    Q_OBJECT

public:
    explicit MapWatcher(const Endpoint &endpoint);

    const Endpoint &endpoint() const { return m_endpoint; }
    /// Set once the connection has ended.
    const std::optional<LinkFailure> &failure() const { return m_failure; }

signals:
    /// The first frame has come.
    void connected();
    void failed();

private:
    void read(const QByteArray &line);
    void advanceClock();

    Endpoint m_endpoint;
    MapLink m_link;
    std::optional<LinkFailure> m_failure;
    /// A quiet map sends nothing, but its time goes on.
    QTimer m_clock;
    Millis m_frameAt = {};
    QElapsedTimer m_sinceFrame;
};

} // namespace recreo::trainer
