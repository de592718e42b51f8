#pragma once

#include "model/trainer/simulation/Session.h"

namespace recreo::trainer {

/// A row for each trainer of a session. Its display text tells all that is known of it.
class TrainerList : public QAbstractListModel {
    Q_OBJECT

public:
    explicit TrainerList(const Session &session);

    const TrainerState &at(int row) const { return m_trainers[row]; }
    std::optional<int> rowOf(TrainerId id) const;
    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

    /// "Waiting for Gotil on Laguna"
    static QString statusOf(const TrainerState &trainer);

private:
    static QString summaryOf(const TrainerState &trainer);
    void follow(const std::vector<TrainerState> &trainers);

    /// By id, as in a Scene.
    std::vector<TrainerState> m_trainers;
};

} // namespace recreo::trainer
