#pragma once

#include "model/trainer/network/MapWatcher.h"
#include "view/trainer/SessionView.h"

namespace recreo::trainer {

/// A running `mapa`, once its first frame has come.
class WatchView : public SessionView {
    Q_OBJECT

public:
    explicit WatchView(MapWatcher &watcher);
};

} // namespace recreo::trainer
