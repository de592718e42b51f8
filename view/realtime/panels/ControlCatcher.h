#pragma once

#include "model/realtime/input/Control.h"

#include <QLabel>

namespace recreo::realtime {

/// Waits for a key, or for a mouse button or the wheel over it. Esc goes on to its parent.
class ControlCatcher : public QLabel {
    Q_OBJECT

public:
    ControlCatcher();

signals:
    void keyCapSeen(Qt::Key place, Qt::Key cap);
    void caught(recreo::realtime::Control control);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    bool focusNextPrevChild(bool) override { return false; }
};

} // namespace recreo::realtime
