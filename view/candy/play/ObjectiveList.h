#pragma once

#include "model/candy/rules/Level.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace recreo::candy {

/// Objectives as sentences, each with its candy and, in play, how far along it is.
/// Row N's labels are named "objectiveN" and "objectiveProgressN".
class ObjectiveList : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        Objective objective;
        std::optional<int> progress;
    };

    ObjectiveList();

    void setEntries(std::vector<Entry> entries);
    /// With no `progress`, it lists the level's terms.
    static std::vector<Entry> entriesOf(const Level &level, const std::vector<int> &progress = {});

private:
    struct Row {
        QWidget *box;
        QLabel *candy;
        QLabel *sentence;
        QLabel *progress;
    };

    void addRow();
    void fillRows();

    QVBoxLayout *m_layout;
    std::vector<Entry> m_entries;
    std::vector<Row> m_rows;
};

} // namespace recreo::candy
