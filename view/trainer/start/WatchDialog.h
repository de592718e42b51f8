#pragma once

#include "model/trainer/network/MapLink.h"
#include "view/arcade/widgets/Question.h"

class QLineEdit;

namespace recreo::trainer {

/// Asks where a running map is, and stays open until it answers.
class WatchDialog : public Question {
    Q_OBJECT

public:
    WatchDialog(QWidget *parent, const Endpoint &suggestion);

    void showFailure(const LinkFailure &failure);

signals:
    void endpointEntered(const recreo::trainer::Endpoint &endpoint);

private:
    void confirm();

    QLineEdit *m_address;
    QLabel *m_fault;
    QPushButton *m_confirm;
};

} // namespace recreo::trainer
