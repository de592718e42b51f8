#pragma once

#include "model/trainer/rules/Deadlock.h"

#include <QWidget>

class QLabel;

namespace recreo::trainer {

/// All about one deadlock, in the language of the moment that it is made: the cycle, the tables and the battle.
class DeadlockSheet : public QWidget {
    Q_OBJECT

public:
    explicit DeadlockSheet(const Deadlock &deadlock);

private:
    static QLabel *makeStory(const Deadlock &deadlock);
    static QLabel *makeTables(const Deadlock &deadlock);
    static QLayout *makeBattle(const Deadlock &deadlock);
};

} // namespace recreo::trainer
