#pragma once

#include "view/arcade/panels/PanelLayer.h"
#include "view/realtime/input/CanvasInput.h"

class QPushButton;

namespace recreo::realtime {

/// A canvas, under either its pause button or a panel.
class PlayView : public QWidget {
    Q_OBJECT

public:
    explicit PlayView(Scene &scene);

    Canvas &canvas() { return m_canvas; }
    CanvasInput &input() { return m_input; }

    /// `focus` names the control to start on.
    void showPanel(PanelSource source, const QString &focus = {});
    /// Builds the panel again, if there is one, and keeps the focus where it is.
    void refreshPanel() { m_panels.refresh(); }
    void hidePanel();
    const PanelSource &panel() const { return m_panels.source(); }
    /// The object name of the panel's control that has the focus.
    QString focusName() const { return m_panels.focusName(); }

signals:
    void pauseRequested();
    void choiceMade();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    Canvas m_canvas;
    CanvasInput m_input{m_canvas};
    QPushButton *m_pause;
    PanelLayer m_panels{*this};
};

} // namespace recreo::realtime
