#pragma once

#include "model/candy/levels/list/LevelListModel.h"
#include "view/candy/editor/RowTable.h"

namespace recreo::candy {

class NameDelegate;

/// The editor's list. Its selection is of levels and not of rows, so it lasts through sorting, filtering and edits.
class LevelTable : public RowTable {
    Q_OBJECT

public:
    explicit LevelTable(LevelListModel &model);

    /// In order.
    std::vector<int> selectedRows() const;
    std::vector<LevelId> selectedIds() const;
    /// Selects those that are listed and shows the first, without levelPicked().
    void select(const std::vector<LevelId> &ids);
    /// Marks the one that is in the form, which need not be selected.
    void setOpenLevel(std::optional<LevelId> id, bool isChanged);

signals:
    void selectionUpdated();
    /// The user has made it the only selected row.
    void levelPicked(int row);

protected:
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void selectRows(const std::vector<int> &rows);
    void fitColumns();

    LevelListModel &m_model;
    NameDelegate *m_names;
    std::vector<LevelId> m_remembered;
    bool m_isSelectingByItself = false;
};

} // namespace recreo::candy
