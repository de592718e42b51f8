#include "view/candy/map/Briefing.h"

#include "view/arcade/Theme.h"
#include "view/candy/board/BoardPicture.h"
#include "view/candy/map/LevelTerms.h"
#include "view/candy/play/StarRow.h"
#include "view/candy/play/Verdict.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QScrollBar>

namespace recreo::candy {

Briefing::Briefing() : m_scroller(new QScrollArea), m_action(makeButton("play", ButtonRole::Primary))
{
    setProperty("role", "panel");
    setFixedWidth(320);
    m_scroller->setWidgetResizable(true);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    connect(m_scroller->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int overflow) { m_scroller->setFocusPolicy(overflow > 0 ? Qt::TabFocus : Qt::NoFocus); });
    m_action->setFont(theme::displayFont(19));
    m_action->setMinimumHeight(50);
    connect(m_action, &QPushButton::clicked, this, &Briefing::proceed);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 14, 14, 14);
    layout->setSpacing(theme::spacing);
    layout->addWidget(m_scroller, 1);
    layout->addWidget(m_action);
    translateWith(this, [this] {
        m_scroller->setAccessibleName(tr("About this level"));
        if (m_page)
            rebuild();
    });
}

void Briefing::present(Situation situation, std::optional<Attempt> result)
{
    m_situation = std::move(situation);
    m_result = std::move(result);
    rebuild();
}

void Briefing::proceed()
{
    if (!m_page || !m_action->isEnabled())
        return;
    if (m_situation.stop)
        emit playRequested(m_situation.stop->id);
    else if (m_situation.progress.isPathDone())
        emit finishRequested();
    else
        emit editRequested();
}

void Briefing::rebuild()
{
    auto *page = new QWidget;
    m_page = new QVBoxLayout(page);
    m_page->setContentsMargins(4, 0, 4, 0);
    m_page->setSpacing(6);

    if (m_result)
        addResult(*m_result);
    if (m_situation.stop) {
        addStop(*m_situation.stop);
    } else if (m_situation.progress.isPathDone()) {
        addText(TextRole::Heading, "notice", tr("You have passed every level on the path."));
        addText(TextRole::Muted, "", tr("Finish this round, or first replay a level for a better total."));
    } else {
        addText(TextRole::Heading, "notice", tr("There are no levels on the path."));
        addText(TextRole::Muted, "", tr("Open the level editor to add one, import some or restore the original ones."));
    }
    if (m_situation.stop && !m_result)
        addPreview(*m_situation.stop);
    else
        m_page->addStretch();

    m_scroller->setWidget(page);
    m_action->setText(actionText());
    m_action->setEnabled(!m_situation.stop || m_situation.canPlay());
}

void Briefing::addResult(const Attempt &result)
{
    addText(TextRole::Title, "resultTitle", Verdict::title(result.isPassed()))->setFont(theme::displayFont(25));
    m_page->addWidget(new Verdict(result));
    if (!result.isPassed())
        return;
    addText(TextRole::Muted, "resultTotal", tr("Total score: %1").arg(QLocale().toString(m_situation.progress.total)));

    auto *rule = new QFrame;
    rule->setProperty("role", "rule");
    m_page->addSpacing(6);
    m_page->addWidget(rule);
    m_page->addSpacing(6);
}

void Briefing::addStop(const Stop &stop)
{
    if (m_result && !m_result->isPassed())
        return; // The verdict has said all that matters about it.
    // An unfinished attempt keeps the terms that it began with.
    const Level &level = m_situation.unfinished ? m_situation.unfinished->level() : stop.level;
    if (!m_result) {
        addText(TextRole::Muted, "levelPlace", stop.place ? tr("Level %1").arg(*stop.place + 1) : tr("Off the path"));
        addText(TextRole::Title, "levelName", level.name);
        m_page->addWidget(new StarRow(44, stop.stars));
        if (stop.bestScore > 0)
            addText(TextRole::Muted, "levelBest", tr("Your best: %1").arg(QLocale().toString(stop.bestScore)));
        m_page->addSpacing(8);
    } else {
        addText(TextRole::Muted, "levelPlace", tr("Next level"));
        addText(TextRole::Heading, "levelName", level.name);
    }
    m_page->addWidget(new LevelTerms(level));
    m_page->addSpacing(8);

    if (m_situation.unfinished) {
        const Attempt::State &state = m_situation.unfinished->state();
        addText(TextRole::Good, "notice",
                tr("You left it at %1 points, with %n move(s) to go.", nullptr, state.movesLeft)
                    .arg(QLocale().toString(state.standing.score)));
    } else if (stop.status == Stop::Status::Locked) {
        addText(TextRole::Muted, "notice", tr("Pass the levels before it to unlock this one."));
    }
}

void Briefing::addPreview(const Stop &stop)
{
    auto *preview = new BoardPicture;
    preview->setBoard(m_situation.unfinished.value_or(Attempt(stop.level, quint64(stop.id))).board());
    preview->setMinimumHeight(90);
    m_page->addWidget(preview, 1);
}

QLabel *Briefing::addText(TextRole role, const char *name, const QString &text)
{
    QLabel *label = makeParagraph(role, name);
    label->setText(text);
    label->setAlignment(Qt::AlignCenter);
    label->setMinimumWidth(1); // A name with no spaces must not widen the page.
    if (role == TextRole::Title && label->fontMetrics().horizontalAdvance(text) > width() - 50)
        setRole(label, TextRole::Heading);
    m_page->addWidget(label);
    return label;
}

QString Briefing::actionText() const
{
    if (!m_situation.stop)
        return m_situation.progress.isPathDone() ? tr("Finish the round") : tr("Edit levels");
    if (m_situation.unfinished)
        return tr("Continue");
    if (m_result)
        return m_result->isPassed() ? tr("Play next level") : tr("Try again");
    return m_situation.stop->status == Stop::Status::Locked ? tr("Locked") : tr("Play");
}

} // namespace recreo::candy
