#pragma once

#include "model/candy/levels/LevelDraft.h"
#include "model/candy/levels/list/ObjectiveTableModel.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace recreo::candy {

class EditorActions;
class RowTable;

/// The form's table of objectives, with its buttons and the "Score only" box.
class ObjectivesPanel : public QWidget {
    Q_OBJECT

public:
    explicit ObjectivesPanel(const EditorActions &actions);

    void setDraft(const LevelDraft &draft);
    void showFaults(const LevelFaults &faults);

signals:
    void editRequested(int index);
    void removalRequested(int index);
    void scoreOnlyToggled(bool isTicked);

private:
    void buildTable();
    void showObjectives(const std::vector<Objective> &objectives);
    int currentRow() const;

    ObjectiveTableModel *m_model;
    RowTable *m_table;
    QPushButton *m_add;
    QPushButton *m_edit;
    QPushButton *m_remove;
    QCheckBox *m_scoreOnly;
    QLabel *m_fault;
};

} // namespace recreo::candy
