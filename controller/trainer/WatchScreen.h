#pragma once

#include "controller/arcade/Screen.h"
#include "controller/arcade/Services.h"
#include "view/trainer/WatchView.h"

namespace recreo::trainer {

class WatchScreen : public Screen {
    Q_OBJECT

public:
    /// `watcher` has had its first frame.
    WatchScreen(const Services &services, std::unique_ptr<MapWatcher> watcher);

    QWidget &view() override { return m_view; }

private:
    std::unique_ptr<MapWatcher> m_watcher;
    WatchView m_view;
};

} // namespace recreo::trainer
