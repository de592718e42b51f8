#pragma once

#include "model/trainer/simulation/Session.h"
#include "view/trainer/deadlock/DeadlockSheet.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QScrollArea;

namespace recreo::trainer {

/// The deadlocks of a session, one at a time. It turns to each new one, unless the user has gone back.
class DeadlockPage : public QWidget {
    Q_OBJECT

public:
    explicit DeadlockPage(const Session &session);

    void addControl(QWidget *control);
    void showLatest();

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    /// `number` counts from 1 over the whole session.
    void turnTo(int number);
    void refresh();
    void rebuild();

    const Session &m_session;
    QHBoxLayout *m_controls;
    QPushButton *m_previous;
    QPushButton *m_next;
    QLabel *m_title;
    QScrollArea *m_scroll;
    /// Empty to follow the latest.
    std::optional<int> m_chosen;
    int m_number = 0;
    DeadlockSheet::Fit m_fit = DeadlockSheet::Fit::Tight;
    std::shared_ptr<const Deadlock> m_shown;
};

} // namespace recreo::trainer
