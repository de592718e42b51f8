#pragma once

#include "model/arcade/players/Player.h"
#include "view/arcade/widgets/Question.h"

class QLineEdit;

namespace recreo {

class RenameDialog : public Question {
    Q_OBJECT

public:
    RenameDialog(QWidget *parent, const QString &name);

    /// Shows the fault, or closes if there is none.
    void conclude(std::optional<NameFault> fault);

signals:
    void nameEntered(const QString &name);

private:
    QLineEdit *m_name;
    QLabel *m_fault;
};

} // namespace recreo
