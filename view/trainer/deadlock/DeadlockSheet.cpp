#include "view/trainer/deadlock/DeadlockSheet.h"

#include "model/trainer/text/DeadlockText.h"
#include "view/arcade/Theme.h"
#include "view/arcade/widgets/Controls.h"
#include "view/trainer/deadlock/BoutCard.h"
#include "view/trainer/deadlock/CycleView.h"

#include <QBoxLayout>

#include <span>

using namespace Qt::StringLiterals;

namespace recreo::trainer {
namespace {

/// The log of `mapa` has all of a larger deadlock.
constexpr std::size_t mostRows = 40;
constexpr int mostBouts = 12;
/// Wider tables go under the cycle.
constexpr qsizetype mostColumnsBeside = 5;

QString htmlCell(const QString &text, const QColor &color, const QString &attributes = u"align='center'"_s)
{
    constexpr qsizetype longest = 14;
    const QString shown = text.size() > longest ? text.left(longest - 1) + u'…' : text;
    return u"<td %1 style='color:%2; white-space:pre'>%3</td>"_s.arg(attributes, color.name(), shown.toHtmlEscaped());
}

QString htmlCounts(const std::vector<int> &counts, const QColor &color)
{
    QString cells;
    for (const int count : counts) {
        const QColor ground = count > 0 ? color : theme::background;
        cells += htmlCell(u" %1 "_s.arg(count), count > 0 ? theme::onAccent : theme::muted,
                          u"align='center' bgcolor='%1'"_s.arg(ground.name()));
    }
    return cells;
}

} // namespace

DeadlockSheet::DeadlockSheet(const Deadlock &deadlock, Fit fit)
{
    auto *cycle = new CycleView(deadlock);
    auto *facts = new QVBoxLayout;
    facts->addStretch();
    facts->addWidget(makeStory(deadlock, fit));
    const auto tables = tablesOf(deadlock, Translator());
    const bool fitsBeside = tables.front().columns.size() <= mostColumnsBeside;
    if (fitsBeside)
        facts->addWidget(makeTables(tables, fit));
    facts->addStretch();
    cycle->setMaximumHeight(420);
    auto *top = new QHBoxLayout;
    top->setSpacing(fit == Fit::Roomy ? theme::margin : theme::spacing);
    top->addWidget(cycle, 1);
    top->addLayout(facts, 1);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->setSpacing(theme::spacing * 2 / 3);
    layout->addLayout(top, 1);
    if (!fitsBeside)
        layout->addWidget(makeTables(tables, Fit::Tight));
    layout->addLayout(makeBattle(deadlock));
    layout->addStretch();
}

QLabel *DeadlockSheet::makeStory(const Deadlock &deadlock, Fit fit)
{
    QStringList lines;
    const std::size_t shown = std::min(deadlock.members.size(), CycleView::maxTrainers);
    for (const auto &member : std::span(deadlock.members).first(shown))
        lines << explainWait(*member, deadlock, Translator());
    if (const int others = int(deadlock.members.size() - shown); others > 0)
        lines << tr("The deadlock has %n more trainer(s).", nullptr, others);

    QStringList starving;
    for (const Deadlock::Bystander &bystander : deadlock.bystanders) {
        if (bystander.isStarving)
            starving << bystander.state.name;
    }
    if (!starving.isEmpty())
        lines << tr("Starving behind them, but not on the cycle: %1.").arg(QLocale().createSeparatedList(starving));

    QLabel *story = makeParagraph(TextRole::Body, "story");
    story->setFont(theme::bodyFont(fit == Fit::Roomy ? 17 : 14));
    story->setText(lines.join(u'\n'));
    return story;
}

/// Allocation and request side by side, with availability under the first.
QLabel *DeadlockSheet::makeTables(const std::array<ResourceTable, 3> &tables, Fit fit)
{
    const auto &[allocation, request, available] = tables;
    const QString gap = u"<td width='4'></td>"_s;
    const QString span = u"align='center' colspan='%1'"_s.arg(allocation.columns.size());
    QString ids;
    for (const QString &id : allocation.columns)
        ids += htmlCell(id, theme::text);

    QStringList rows{"<td></td>"_L1 + htmlCell(allocation.title, theme::good, span) + gap +
                         htmlCell(request.title, theme::bad, span),
                     "<td></td>"_L1 + ids + gap + ids};
    for (std::size_t row = 0; row < std::min(allocation.rows.size(), mostRows); ++row) {
        const ResourceTable::Row &held = allocation.rows[row];
        rows << htmlCell(held.trainer, held.isInDeadlock ? theme::text : theme::muted, {}) +
                    htmlCounts(held.counts, theme::good) + gap + htmlCounts(request.rows[row].counts, theme::bad);
    }
    rows << htmlCell(available.title, theme::focus, {}) + htmlCounts(available.rows.front().counts, theme::focus);

    auto *label = new QLabel(u"<table cellspacing='2' cellpadding='%1'><tr>%2</tr></table>"_s.arg(
        fit == Fit::Roomy ? "5"_L1 : "1"_L1, rows.join("</tr><tr>"_L1)));
    label->setObjectName("tables");
    label->setTextFormat(Qt::RichText);
    label->setFont(theme::bodyFont(fit == Fit::Roomy ? 16 : 13));
    return label;
}

QLayout *DeadlockSheet::makeBattle(const Deadlock &deadlock)
{
    auto *column = new QVBoxLayout;
    const int bouts = deadlock.boutCount();
    QLabel *note = makeParagraph(TextRole::Muted, "battleNote");
    note->setFont(theme::bodyFont(14));
    if (bouts == 0)
        note->setText(tr("Battles are off on this map, so they stay blocked until one of them leaves."));
    else if (bouts > mostBouts)
        note->setText(tr("These are the last %1 of %2 fights.").arg(mostBouts).arg(bouts));
    else
        note->setText(tr("They fight in order of arrival, each with its highest-level creature."));
    column->addWidget(note);
    for (int bout = std::max(0, bouts - mostBouts); bout < bouts; ++bout)
        column->addWidget(new BoutCard(deadlock.bout(bout), bout + 1 == bouts));
    return column;
}

} // namespace recreo::trainer
