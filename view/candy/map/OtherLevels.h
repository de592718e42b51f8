#pragma once

#include "model/candy/levels/StoredLevel.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QTableView;

namespace recreo::candy {

class LevelListModel;

/// The searchable list of levels that are off the path.
class OtherLevels : public QFrame {
    Q_OBJECT

public:
    explicit OtherLevels(LevelListModel &levels);

signals:
    void filterEdited(const QString &filter);
    void levelChosen(recreo::candy::LevelId level);
    /// By Enter or a double click.
    void levelActivated(recreo::candy::LevelId level);

private:
    void explainIfEmpty();
    void chooseCurrent();

    const LevelListModel &m_levels;
    QLineEdit *m_filter;
    QTableView *m_list;
    QLabel *m_empty;
};

} // namespace recreo::candy
