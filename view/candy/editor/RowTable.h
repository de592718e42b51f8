#pragma once

#include <QTableView>

class QLabel;

namespace recreo::candy {

/// A read-only table of whole rows, which says something while it has none.
class RowTable : public QTableView {
    Q_OBJECT

public:
    RowTable(const char *name, QAbstractItemModel &model);

    /// It is shown in a label named "<table>Empty".
    void setEmptyText(const QString &text);
    /// Makes it current, and the only one selected.
    void chooseRow(int row);

signals:
    /// By Enter or a double click, whatever the desktop's idea of activating is.
    void rowOpened(int row);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLabel *m_empty;
};

} // namespace recreo::candy
