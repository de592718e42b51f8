#pragma once

#include "model/trainer/simulation/Session.h"

#include <QWidget>

namespace recreo::trainer {

/// The timeline, with its legend and its zoom.
class TimelinePage : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePage(const Session &session);
};

} // namespace recreo::trainer
