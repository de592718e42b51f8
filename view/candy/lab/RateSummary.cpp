#include "view/candy/lab/RateSummary.h"

#include "model/candy/lab/LabWording.h"
#include "view/arcade/Theme.h"
#include "view/candy/lab/LabStyle.h"
#include "view/candy/lab/ShareBar.h"

#include <QGridLayout>

namespace recreo::candy {

RateSummary::RateSummary()
    : m_rate(makeLabel(TextRole::Body, "winRate")),
      m_word(makeLabel(TextRole::Heading, "challenge")),
      m_games(makeLabel(TextRole::Muted, "gamesPlayed")),
      m_bar(new ShareBar(10)),
      m_interval(makeLabNote(TextRole::Muted, "winInterval")),
      m_warning(makeLabNote(TextRole::Fault, "neverWon"))
{
    m_rate->setFont(theme::displayFont(36));
    m_games->setFont(labFont());
    m_word->setAlignment(Qt::AlignRight | Qt::AlignBottom);
    m_games->setAlignment(Qt::AlignRight | Qt::AlignTop);

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_rate, 0, 0, 2, 1);
    grid->addWidget(m_word, 0, 1);
    grid->addWidget(m_games, 1, 1);
    auto *below = new QVBoxLayout;
    below->setContentsMargins(0, 2, 0, 0);
    below->setSpacing(4);
    below->addWidget(m_bar);
    below->addWidget(m_interval);
    below->addWidget(m_warning);
    grid->addLayout(below, 2, 0, 1, 2);
}

void RateSummary::present(const Reading &reading)
{
    const Translator translator;
    const Share wins = reading.rating.wins();
    m_rate->setText(percent(wins.rate(), translator));
    m_rate->setAccessibleName(tr("Win rate: %1").arg(m_rate->text()));
    m_word->setText(describe(challengeOf(wins.rate()), translator));
    m_games->setText(tr("%Ln game(s)", nullptr, int(wins.games)));
    m_bar->setShare(wins.rate(), tintOfWinRate(wins.rate()));
    m_interval->setText(tr("Wins %1 (95% interval)").arg(describeInterval(wins, translator)));
    m_warning->setText(warning(reading));
    m_warning->setVisible(wins.count == 0);
}

QString RateSummary::warning(const Reading &reading)
{
    const Translator translator;
    if (reading.rating.wins().count > 0)
        return {};
    if (!reading.secondOpinion)
        return tr("No win so far. %1").arg(whyNeverWon(reading.rating, translator));
    const Rating &other = *reading.secondOpinion;
    if (other.wins().count == 0)
        return tr("No bot won this level. %1").arg(whyNeverWon(other, translator));
    return tr("This bot never won, but another did (%1: %2). %3")
        .arg(botName(other.bot(), translator), percent(other.wins().rate(), translator),
             whyNeverWon(reading.rating, translator));
}

} // namespace recreo::candy
