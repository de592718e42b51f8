#include "view/candy/map/OtherLevels.h"

#include "model/candy/levels/list/LevelListModel.h"
#include "view/arcade/widgets/Controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>

namespace recreo::candy {

OtherLevels::OtherLevels(LevelListModel &levels)
    : m_levels(levels),
      m_filter(new QLineEdit),
      m_list(new QTableView),
      m_empty(makeParagraph(TextRole::Muted, "noOtherLevels"))
{
    setProperty("role", "panel");
    setFixedWidth(200);
    setFocusProxy(m_filter);
    m_filter->setObjectName("otherFilter");

    // A table, since a list view would lay out every one of its rows.
    m_list->setObjectName("otherList");
    m_list->setModel(&levels);
    m_list->horizontalHeader()->hide();
    m_list->horizontalHeader()->setStretchLastSection(true);
    m_list->verticalHeader()->hide();
    m_list->setShowGrid(false);
    m_list->setWordWrap(false);
    m_list->setTabKeyNavigation(false);
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    for (int column = 0; column < levels.columnCount(); ++column)
        m_list->setColumnHidden(column, LevelColumn(column) != LevelColumn::Name);

    connect(m_filter, &QLineEdit::textChanged, this, &OtherLevels::filterEdited);
    connect(m_filter, &QLineEdit::returnPressed, this, [this] {
        m_list->setCurrentIndex(m_levels.index(0, int(LevelColumn::Name)));
        m_list->setFocus();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &OtherLevels::chooseCurrent);
    connect(m_list, &QTableView::clicked, this, &OtherLevels::chooseCurrent);
    connect(m_list, &QTableView::activated, this,
            [this](const QModelIndex &index) { emit levelActivated(m_levels.level(index.row()).id); });
    connect(&levels, &QAbstractItemModel::modelReset, this, &OtherLevels::explainIfEmpty);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 10, 10, 10);
    layout->addWidget(m_filter);
    layout->addWidget(m_empty);
    layout->addWidget(m_list, 1);
    translateWith(this, [this] {
        m_filter->setPlaceholderText(tr("Search by name"));
        m_filter->setAccessibleName(tr("Search by name"));
        m_list->setAccessibleName(tr("Levels off the path"));
        explainIfEmpty();
    });
}

void OtherLevels::explainIfEmpty()
{
    m_empty->setText(m_levels.filter().isEmpty() ? tr("Levels that are taken off the path in the editor appear here.")
                                                 : tr("No level has that in its name."));
    m_empty->setVisible(m_levels.rowCount() == 0);
}

void OtherLevels::chooseCurrent()
{
    if (m_list->currentIndex().isValid())
        emit levelChosen(m_levels.level(m_list->currentIndex().row()).id);
}

} // namespace recreo::candy
