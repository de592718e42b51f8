#include "view/trainer/pages/ComparisonPage.h"

#include "view/arcade/Theme.h"
#include "view/trainer/art/Drawing.h"
#include "view/trainer/pages/PlainTipDelegate.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QProgressBar>
#include <QTableView>

namespace recreo::trainer {
namespace {

/// A time over a bar of its length. The shorter of each pair is green and bold.
class TimeDelegate : public PlainTipDelegate {
public:
    using PlainTipDelegate::PlainTipDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const bool isBetter = index.data(ComparisonTable::IsBetterRole).toBool();
        const QRectF box = option.rect.adjusted(6, 0, -6, 0);
        painter->setRenderHint(QPainter::Antialiasing);
        if (index.row() == 0 || option.state & QStyle::State_HasFocus)
            painter->fillRect(option.rect, option.state & QStyle::State_HasFocus ? theme::raised : theme::surface);
        painter->setFont(isBetter || index.column() == 0 ? theme::displayFont(14) : theme::bodyFont(14));
        painter->setPen(isBetter ? theme::good : theme::text);
        if (index.column() == 0) {
            drawElided(*painter, box, index.data().toString());
            return;
        }
        drawElided(*painter, box.adjusted(0, 0, 0, -10), index.data().toString());
        const double share = index.data(ComparisonTable::ShareRole).toDouble();
        fillRounded(*painter, {box.left(), box.bottom() - 14, box.width() * share, 6}, 3,
                    isBetter ? theme::good : theme::outline);
    }
};

} // namespace

ComparisonPage::ComparisonPage() : m_verdict(makeParagraph(TextRole::Body, "verdict")), m_progress(new QProgressBar)
{
    auto *table = new QTableView;
    table->setObjectName("comparison");
    table->setModel(&m_table);
    table->setItemDelegate(new TimeDelegate(table));
    table->setShowGrid(false);
    table->setTabKeyNavigation(false);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(46);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setFont(theme::bodyFont(13));
    QLabel *method = makeParagraph(TextRole::Muted);
    method->setFont(theme::bodyFont(13));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(theme::spacing * 2 / 3);
    layout->addWidget(m_verdict);
    layout->addWidget(m_progress);
    layout->addWidget(table, 1);
    layout->addWidget(method);
    translateWith(this, [=, this] {
        table->setAccessibleName(tr("Times under each scheduler"));
        method->setText(tr("Each scheduler runs the whole folder from the start, on every map, with no retries. "
                           "What you change in this window does not count."));
        showVerdict();
    });
}

void ComparisonPage::setProgress(int percent)
{
    m_progress->setValue(percent);
}

void ComparisonPage::setComparison(const Comparison &comparison)
{
    m_table.setComparison(comparison);
    m_progress->hide();
    showVerdict();
}

void ComparisonPage::showEvent(QShowEvent * /*event*/)
{
    if (m_table.rowCount() == 0)
        emit wanted(true);
}

void ComparisonPage::hideEvent(QHideEvent * /*event*/)
{
    emit wanted(false);
}

void ComparisonPage::showVerdict()
{
    m_verdict->setText(m_table.rowCount() == 0 ? tr("Running both schedulers…") : m_table.verdict());
}

} // namespace recreo::trainer
