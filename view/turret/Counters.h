#pragma once

#include "model/turret/Session.h"
#include "view/realtime/drawing/Stage.h"
#include "view/turret/Layout.h"

#include <QCoreApplication>

namespace recreo::turret {

/// The top sector: time, score, the session's best, and the health bar.
class Counters {
    Q_DECLARE_TR_FUNCTIONS(recreo::turret::Counters)

public:
    void step(int health);
    void clear() { m_laggingHealth = 0; }
    void compose(realtime::Stage &stage, const Layout &layout, const Session &session) const;

private:
    void composeHealth(realtime::Stage &stage, const Layout &layout, int health) const;

    /// It drains after the health, to show how much a blow took.
    double m_laggingHealth = 0;
};

} // namespace recreo::turret
