#include "view/candy/lab/GoalRates.h"

#include "model/candy/lab/LabWording.h"
#include "model/candy/levels/Wording.h"
#include "view/arcade/Theme.h"
#include "view/candy/lab/LabStyle.h"
#include "view/candy/lab/ShareBar.h"
#include "view/candy/play/CandyArt.h"

#include <QGridLayout>

namespace recreo::candy {

GoalRates::GoalRates()
{
    auto *rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(7);
    m_score = addRow("minScore");
}

GoalRates::Row GoalRates::addRow(const QByteArray &name)
{
    const Row row{new QWidget, makeLabNote(TextRole::Body), makeLabel(TextRole::Body, name + "Rate"), new ShareBar(5),
                  makeLabNote(TextRole::Fault, name + "Remark")};
    QFont bold = labFont();
    bold.setBold(true);
    row.rate->setFont(bold);
    row.remark->setFont(bold);
    auto *grid = new QGridLayout(row.box);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    grid->addWidget(row.goal, 0, 0);
    grid->addWidget(row.rate, 0, 1, Qt::AlignBottom);
    grid->addWidget(row.bar, 1, 0, 1, 2);
    grid->addWidget(row.remark, 2, 0, 1, 2);
    layout()->addWidget(row.box);
    return row;
}

void GoalRates::present(const Rating &rating)
{
    const Translator translator;
    const Level &level = rating.level();
    const QString blocksMost = tr("▲ Blocks most");
    const bool scoreBlocks = rating.scoreBlocksMost();
    m_score.present(describeMinScore(level, translator), rating.enoughScore(), scoreBlocks ? blocksMost : QString(),
                    theme::muted);

    while (m_objectives.size() < level.objectives.size())
        m_objectives.push_back(addRow("objective" + QByteArray::number(std::ssize(m_objectives))));
    for (int index = 0; index < std::ssize(m_objectives); ++index) {
        const Row &row = m_objectives[index];
        row.box->setVisible(index < std::ssize(level.objectives));
        if (row.box->isHidden())
            continue;
        QString remark;
        if (index == rating.blockingObjective() && (!scoreBlocks || level.objectives.size() > 1))
            remark = scoreBlocks ? tr("▲ Hardest objective") : blocksMost;
        setRole(row.remark, scoreBlocks ? TextRole::Muted : TextRole::Fault);
        const Objective &objective = level.objectives[index];
        row.present(describe(objective, translator), rating.completion(index), remark, tintOf(objective.color));
    }
}

void GoalRates::Row::present(const QString &text, Share met, const QString &remarkText, const QColor &tint) const
{
    goal->setText(text);
    rate->setText(percent(met.rate(), Translator()));
    box->setToolTip(plainToolTip(tr("Met in %1 of the bot's games.").arg(rate->text())));
    bar->setShare(met.rate(), tint);
    remark->setText(remarkText);
    remark->setVisible(!remarkText.isEmpty());
}

} // namespace recreo::candy
