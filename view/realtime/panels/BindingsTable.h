#pragma once

#include "model/realtime/input/Bindings.h"
#include "view/realtime/input/ControlNames.h"

#include <QWidget>

namespace recreo::realtime {

/// A row for each action, with a button, named after the action's key, that shows its controls.
class BindingsTable : public QWidget {
    Q_OBJECT

public:
    BindingsTable(const Bindings &bindings, const ControlNames &names);

signals:
    void chosen(recreo::realtime::ActionId action);
};

} // namespace recreo::realtime
