#pragma once

#include "view/arcade/panels/Panel.h"

#include <QObject>

namespace recreo {

class PanelView;

/// Keeps one panel, or none, over a screen: at the screen's size, and in the current language.
class PanelLayer : public QObject {
    Q_OBJECT

public:
    explicit PanelLayer(QWidget &screen);

    /// `focus` names the control to start on.
    void show(PanelSource source, const QString &focus = {});
    /// Builds the panel again, if there is one, and keeps the focus where it is.
    void refresh();
    /// Give the focus to the screen first, or Qt chooses where it goes.
    void hide();

    bool isShown() const { return m_view != nullptr; }
    const PanelSource &source() const { return m_source; }
    /// The object name of the panel's control that has the focus.
    QString focusName() const;

signals:
    /// Just before a choice's action runs.
    void choiceMade();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void replaceView(PanelView *view);

    QWidget &m_screen;
    PanelSource m_source;
    PanelView *m_view = nullptr;
};

} // namespace recreo
