#pragma once

#include "view/arcade/widgets/Controls.h"

class QVBoxLayout;

namespace recreo {

/// A menu over a dimmed screen, which keeps all input until it is dismissed. It deletes itself.
class Overlay : public QWidget {
    Q_OBJECT

public:
    /// Words a text now, and again when the language changes.
    using Text = std::function<QString()>;

    Overlay(QWidget &screen, const Text &title);

    void addWidget(QWidget *widget);
    /// The first is the primary one, and has the focus.
    void addChoice(const char *name, const Text &text, const std::function<void()> &action);
    void dismiss();

signals:
    void escaped();

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QVBoxLayout *m_column;
    QList<QPushButton *> m_choices;
};

} // namespace recreo
