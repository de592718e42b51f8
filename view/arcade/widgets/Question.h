#pragma once

#include "view/arcade/widgets/Controls.h"

#include <QDialog>

class QHBoxLayout;
class QVBoxLayout;

namespace recreo {

/// A themed dialog of plain text and answers. Show it with open(); it deletes itself.
/// Esc, and an answer with no action, just close it.
class Question : public QDialog {
    Q_OBJECT

public:
    Question(QWidget *parent, const QString &title, const QString &text);

    /// Puts a control between the text and the answers.
    void addWidget(QWidget *widget);
    /// The first answer added has the focus, so add the safe one first.
    QPushButton *addAnswer(const char *name, const QString &text, ButtonRole role, std::function<void()> action = {});
    /// A button that leaves the dialog open.
    QPushButton *addButton(const char *name, const QString &text, ButtonRole role);
    void addCancel();

    /// Opens one with the answers "cancel" and "confirm".
    static void confirm(QWidget *parent, const QString &title, const QString &text, const QString &verb,
                        std::function<void()> action);
    /// Opens one with the answer "ok".
    static void inform(QWidget *parent, const QString &title, const QString &text);

private:
    QVBoxLayout *m_body;
    QHBoxLayout *m_answers;
};

} // namespace recreo
