#pragma once

#include "model/trainer/items/EventLog.h"

#include <QListView>

namespace recreo::trainer {

/// The log, which keeps to its last line until the user scrolls away.
class EventLogView : public QListView {
    Q_OBJECT

public:
    explicit EventLogView(EventLog &log);

private:
    bool m_followsEnd = true;
};

} // namespace recreo::trainer
