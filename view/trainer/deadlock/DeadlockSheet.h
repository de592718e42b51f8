#pragma once

#include "model/trainer/rules/Deadlock.h"

#include <QWidget>

class QLabel;

namespace recreo::trainer {

/// All about one deadlock, in the language of the moment that it is made: the cycle, the tables and the battle.
class DeadlockSheet : public QWidget {
    Q_OBJECT

public:
    enum class Fit { Tight, Roomy };

    DeadlockSheet(const Deadlock &deadlock, Fit fit);

private:
    static QLabel *makeStory(const Deadlock &deadlock, Fit fit);
    static QLayout *makeBattle(const Deadlock &deadlock);
};

} // namespace recreo::trainer
