#include "view/candy/play/StatusPanel.h"

#include "view/arcade/Theme.h"
#include "view/arcade/widgets/Controls.h"
#include "view/candy/play/MessagesPanel.h"
#include "view/candy/play/ObjectiveList.h"
#include "view/candy/play/ScoreBar.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace recreo::candy {

StatusPanel::StatusPanel(Level level)
    : m_level(std::move(level)),
      m_moves(makeLabel(TextRole::Body, "movesLeft")),
      m_scoreLabel(makeLabel(TextRole::Figure, "score")),
      m_bar(new ScoreBar(m_level)),
      m_objectives(new ObjectiveList),
      m_messages(new MessagesPanel)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(theme::spacing);
    layout->addWidget(buildFigures());
    layout->addWidget(buildNews(), 1);
}

QWidget *StatusPanel::buildFigures()
{
    QLabel *movesTitle = makeLabel(TextRole::Muted);
    QLabel *scoreTitle = makeLabel(TextRole::Muted);
    QLabel *minimum = makeLabel(TextRole::Muted, "minimum");
    for (QLabel *figure : {m_moves, m_scoreLabel})
        figure->setFont(theme::displayFont(34));
    translateWith(this, [=, this] {
        movesTitle->setText(tr("Moves"));
        scoreTitle->setText(tr("Score"));
        minimum->setText(tr("Minimum score: %1").arg(QLocale().toString(m_level.minScore)));
        m_scoreLabel->setText(QLocale().toString(m_score));
    });

    QFrame *panel = makePanel();
    auto *grid = new QGridLayout(panel);
    grid->setContentsMargins(16, 12, 16, 12);
    grid->setSpacing(0);
    grid->addWidget(movesTitle, 0, 0);
    grid->addWidget(m_moves, 1, 0);
    grid->addWidget(scoreTitle, 0, 1, Qt::AlignRight);
    grid->addWidget(m_scoreLabel, 1, 1, Qt::AlignRight);
    grid->addWidget(m_bar, 2, 0, 1, 2);
    grid->addWidget(minimum, 3, 0, 1, 2);
    return panel;
}

QWidget *StatusPanel::buildNews()
{
    QFrame *panel = makePanel();
    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins(16, 12, 16, 16);
    layout->setSpacing(6);

    auto *scroller = new QScrollArea(panel);
    scroller->setObjectName("objectives");
    scroller->setWidget(m_objectives);
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    constexpr int rowHeight = 40;
    constexpr int rowsInView = 6; // All of a shipped level's, in the smallest window.
    const int rows = int(m_level.objectives.size());
    scroller->setMinimumHeight(std::min(rows, rowsInView) * rowHeight);
    scroller->setMaximumHeight(rows * rowHeight);
    scroller->setFocusPolicy(rows > rowsInView ? Qt::TabFocus : Qt::NoFocus);

    QLabel *objectivesTitle = makeLabel(TextRole::Heading);
    QLabel *messagesTitle = makeLabel(TextRole::Heading);
    layout->addWidget(objectivesTitle);
    layout->addWidget(scroller, 3);
    layout->addWidget(messagesTitle);
    layout->addWidget(m_messages, 1);
    m_messages->setMinimumHeight(rowHeight);
    objectivesTitle->setVisible(rows > 0);
    scroller->setVisible(rows > 0);
    translateWith(this, [=] {
        objectivesTitle->setText(tr("Objectives"));
        scroller->setAccessibleName(tr("Objectives"));
        messagesTitle->setText(tr("Messages"));
    });
    return panel;
}

void StatusPanel::setMovesLeft(int moves, bool isPassed)
{
    constexpr int fewMoves = 3;
    m_moves->setNum(moves);
    setRole(m_moves, moves <= fewMoves && !isPassed ? TextRole::Fault : TextRole::Body);
}

void StatusPanel::setStanding(const Standing &standing)
{
    m_score = standing.score;
    m_scoreLabel->setText(QLocale().toString(m_score));
    m_bar->setStanding(standing);
    m_objectives->setEntries(ObjectiveList::entriesOf(m_level, standing.progress));
}

} // namespace recreo::candy
