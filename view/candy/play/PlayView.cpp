#include "view/candy/play/PlayView.h"

#include "view/arcade/Theme.h"
#include "view/arcade/widgets/Controls.h"
#include "view/arcade/widgets/ScreenHeader.h"
#include "view/candy/board/BoardView.h"
#include "view/candy/play/MessagesPanel.h"
#include "view/candy/play/StatusPanel.h"
#include "view/candy/play/Verdict.h"

#include <QBoxLayout>

namespace recreo::candy {

PlayView::PlayView(const Level &level)
    : m_level(level),
      m_board(new BoardView),
      m_status(new StatusPanel(level)),
      m_adviceLabel(makeParagraph(TextRole::Body, "advice")),
      m_advicePanel(makePanel()),
      m_hint(makeButton("hint")),
      m_finish(makeButton("finish", ButtonRole::Primary))
{
    setObjectName("candyPlay");
    connect(m_board, &BoardView::waveExploded, this, &PlayView::reportWave);
    connect(m_board, &BoardView::shuffleBegan, &m_status->messages(), &MessagesPanel::addShuffle);

    m_adviceLabel->setAlignment(Qt::AlignCenter);
    m_advicePanel->setFixedHeight(60);
    (new QHBoxLayout(m_advicePanel))->addWidget(m_adviceLabel);
    m_advicePanel->hide();
    m_status->setFixedWidth(304);

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(theme::margin, theme::margin, theme::margin, theme::margin);
    grid->setSpacing(theme::spacing);
    grid->addWidget(buildHeader(), 0, 0, 1, 2);
    auto *middle = new QVBoxLayout;
    middle->addWidget(m_board, 1);
    middle->addWidget(m_advicePanel);
    grid->addLayout(middle, 1, 0);
    grid->addWidget(m_status, 1, 1);
    setFocusProxy(m_board);
}

ScreenHeader *PlayView::buildHeader()
{
    auto *header = new ScreenHeader;
    QPushButton *pause = makeIconButton("pause", Icon::Pause);
    header->setTitle(m_level.name);
    m_hint->setIcon(icon(Icon::Hint));
    for (QPushButton *button : {m_finish, m_hint, pause}) {
        button->setFocusPolicy(Qt::TabFocus); // A click leaves the arrows with the board.
        header->addWidget(button);
    }
    m_finish->hide();

    connect(header, &ScreenHeader::backRequested, this, &PlayView::backRequested);
    connect(m_finish, &QPushButton::clicked, this, &PlayView::finishRequested);
    connect(m_hint, &QPushButton::clicked, this, &PlayView::hintRequested);
    connect(m_hint, &QPushButton::clicked, m_board, qOverload<>(&QWidget::setFocus)); // Even after Tab and Enter.
    connect(pause, &QPushButton::clicked, this, &PlayView::pauseRequested);
    // A shortcut works only while its widget shows. A button's own would take the focus from the board.
    addShortcut(m_finish, Qt::Key_F, [this] { emit finishRequested(); });
    addShortcut(m_hint, Qt::Key_H, [this] { emit hintRequested(); });
    addShortcut(this, Qt::Key_Escape, [this] { emit pauseRequested(); });
    translateWith(this, [=, this] {
        m_finish->setText(tr("Finish level (F)"));
        m_hint->setText(tr("Hint (H)"));
        setPurpose(pause, tr("Pause (Esc)"));
        m_adviceLabel->setText(adviceText());
    });
    return header;
}

void PlayView::present(const Attempt &attempt)
{
    const Standing &standing = attempt.state().standing;
    m_board->reset(attempt.board());
    m_status->setMovesLeft(attempt.state().movesLeft, attempt.isPassed());
    m_status->setStanding(standing);
    m_status->messages().startOver(m_level);
    for (std::size_t index = 0; index < m_level.objectives.size(); ++index) {
        if (standing.progress[index] >= m_level.objectives[index].count)
            m_status->messages().addObjective(m_level.objectives[index]);
    }
    offerFinish(false);
}

void PlayView::animate(const Move &move, const Attempt &attempt)
{
    m_wavesInMove = int(move.waves.size());
    m_status->setMovesLeft(attempt.state().movesLeft, attempt.isPassed());
    m_board->animate(move);
}

void PlayView::reportWave(const Wave &wave, int index)
{
    m_status->setStanding(wave.standing);
    MessagesPanel &messages = m_status->messages();
    for (const Explosion &explosion : wave.explosions) {
        if (isBig(explosion))
            messages.addBigExplosion(explosion);
    }
    for (const int objective : wave.completed)
        messages.addObjective(m_level.objectives[objective]);

    const bool endsCascade = index > 0 && index + 1 == m_wavesInMove;
    if (endsCascade)
        messages.addCascade(m_wavesInMove);
    if (!wave.completed.empty())
        m_board->announce(tr("Objective completed!"));
    else if (endsCascade && m_wavesInMove >= 3)
        m_board->announce(tr("Cascade ×%1").arg(m_wavesInMove));
}

void PlayView::offerFinish(bool isOffered)
{
    if (isOffered && m_finish->isHidden())
        m_status->messages().addPassed();
    m_finish->setVisible(isOffered);
}

void PlayView::announceEnd(bool isPassed)
{
    m_board->announce(isPassed ? Verdict::title(true) : tr("Out of moves"));
    if (isPassed)
        m_board->throwConfetti();
}

void PlayView::setAdvice(Advice advice, const QString &botName)
{
    m_advice = advice;
    m_botName = botName;
    m_adviceLabel->setText(adviceText());
    m_advicePanel->setVisible(advice != Advice::None);
    m_hint->setVisible(advice != Advice::BotPlays);
}

QString PlayView::adviceText() const
{
    switch (m_advice) {
    case Advice::HowToSwap:
        return tr(
            "Swap the two marked candies to line up three of a kind. Drag one, click both, or use the arrows and Space.");
    case Advice::Scoring: return tr("Well done! Lines of four or more score far more, and so do cascades.");
    case Advice::Minimum: return tr("Each swap costs a move. Fill the bar up to its first star before they run out.");
    case Advice::Objectives: return tr("You must also complete every objective. Each one pays a bonus.");
    case Advice::Hints: return tr("Take your time: there is no clock. If you are stuck, press H for a hint.");
    case Advice::TestPlay: return tr("This is a test. Nothing is recorded.");
    case Advice::BotPlays: return tr("%1 is playing. Nothing is recorded.").arg(m_botName);
    case Advice::None: break;
    }
    return {};
}

} // namespace recreo::candy
