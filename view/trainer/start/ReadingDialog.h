#pragma once

#include "view/arcade/widgets/Question.h"

class QProgressBar;

namespace recreo::trainer {

/// The progress of reading a Pokedex. Closing it cancels.
class ReadingDialog : public Question {
    Q_OBJECT

public:
    explicit ReadingDialog(QWidget *parent);

    void setProgress(int percent);
    static void tellNotAPokedex(QWidget *parent, const QString &reason);

private:
    QProgressBar *m_bar;
};

} // namespace recreo::trainer
