#pragma once

#include "model/trainer/text/DeadlockTables.h"

#include <QWidget>

namespace recreo::trainer {

/// A deadlock's allocation and request tables side by side, with availability under the first.
class TablesView : public QWidget {
public:
    TablesView(DeadlockTables tables, int fontSize);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// Counts from the first table's top left count. The second table's columns follow on.
    QRect cellAt(int row, int column) const;
    void paintHeadings(QPainter &painter, const ResourceTable &table, int firstColumn, const QColor &color) const;
    void paintCounts(QPainter &painter, const std::vector<int> &counts, QPoint first, const QColor &color) const;
    void paintName(QPainter &painter, int row, const QString &name, const QColor &color) const;

    DeadlockTables m_tables;
    QFont m_font;
    QSize m_cell;
    int m_nameWidth = 0;
};

} // namespace recreo::trainer
