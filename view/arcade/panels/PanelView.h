#pragma once

#include "view/arcade/panels/Panel.h"

#include <QDeadlineTimer>
#include <QWidget>

class QScrollArea;
class QVBoxLayout;

namespace recreo {

/// Covers its parent with one panel, whose controls are large enough for fingers. A tall one scrolls.
/// It keeps the focus and all input from what lies under it.
class PanelView : public QWidget {
    Q_OBJECT

public:
    PanelView(Panel panel, QWidget *parent);

    /// The control of that object name, or else the first.
    void focusOn(const QString &name);

signals:
    /// Just before a choice's action runs.
    void chosen();

protected:
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addTexts(QVBoxLayout &column) const;
    void addFacts(QVBoxLayout &column) const;
    void addChoices(QVBoxLayout &column);
    void placeCard();
    bool isStray(const QEvent &event) const;
    QPoint placeOf(const QWidget &control) const;
    QList<QWidget *> controls() const;

    Panel m_panel;
    QDeadlineTimer m_strayPressesEnd;
    QScrollArea *m_scroller;
    QWidget *m_card;
    /// Holds the choices, if they are pinned.
    QWidget *m_footer = nullptr;
};

} // namespace recreo
