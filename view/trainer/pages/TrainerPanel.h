#pragma once

#include "view/trainer/Access.h"
#include "view/trainer/pages/TrainerDelegate.h"

class QListView;

namespace recreo::trainer {

/// Every trainer's card, and what can be done to the selected one.
class TrainerPanel : public QWidget {
    Q_OBJECT

public:
    TrainerPanel(const Session &session, Access access, MedalPaths medals);

    void select(TrainerId trainer);

signals:
    void selected(std::optional<recreo::trainer::TrainerId> trainer);
    void additionRequested();
    void removalRequested(recreo::trainer::TrainerId trainer);
    void lifeGiven(recreo::trainer::TrainerId trainer);
    void lifeTaken(recreo::trainer::TrainerId trainer);

private:
    const TrainerState *selection() const;
    QLayout *makeActions(const Session &session);

    TrainerList m_trainers;
    QListView *m_list;
};

} // namespace recreo::trainer
