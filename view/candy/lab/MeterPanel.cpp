#include "view/candy/lab/MeterPanel.h"

#include "model/candy/lab/LabWording.h"
#include "view/arcade/Theme.h"
#include "view/candy/lab/GoalRates.h"
#include "view/candy/lab/HistogramView.h"
#include "view/candy/lab/LabStyle.h"
#include "view/candy/lab/RateSummary.h"
#include "view/candy/lab/ShareBar.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QScrollArea>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace recreo::candy {

MeterPanel::MeterPanel()
    : m_bot(new QComboBox),
      m_watch(makeButton("watchBot")),
      m_results(new QWidget),
      m_summary(new RateSummary),
      m_histogram(new HistogramView),
      m_goals(new GoalRates),
      m_placeholder(makeParagraph(TextRole::Muted, "meterPlaceholder")),
      m_progress(new ShareBar(3)),
      m_targetLabel(makeLabNote(TextRole::Body)),
      m_target(new QSpinBox),
      m_tune(makeButton("tune")),
      m_outcome(makeLabNote(TextRole::Good, "tuneOutcome")),
      m_caveat(makeLabNote(TextRole::Muted))
{
    setObjectName("meter");
    m_bot->setObjectName("bot");
    m_bot->addItems(QStringList(allBots.size()));
    m_bot->setCurrentIndex(int(Trial().bot));
    connect(m_bot, &QComboBox::currentIndexChanged, this, &MeterPanel::botChosen);
    connect(m_watch, &QPushButton::clicked, this, &MeterPanel::watchRequested);

    auto *head = new QHBoxLayout;
    head->addWidget(m_bot, 1);
    head->addWidget(m_watch);
    QFrame *panel = makePanel();
    auto *column = new QVBoxLayout(panel);
    column->setContentsMargins(theme::spacing, theme::spacing, theme::spacing, theme::spacing);
    column->setSpacing(6);
    column->addLayout(head);
    column->addWidget(buildResults(), 1);
    column->addWidget(m_progress);
    column->addWidget(m_outcome);
    column->addLayout(buildTuner());
    column->addWidget(m_caveat);
    auto *outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(panel);
    translateWith(this, [this] { retranslate(); });
}

QWidget *MeterPanel::buildResults()
{
    auto *results = new QVBoxLayout(m_results);
    results->setContentsMargins({});
    results->setSpacing(8);
    results->addWidget(m_summary);
    results->addWidget(m_histogram, 1);
    results->addWidget(m_goals);
    results->addStretch();
    m_placeholder->setAlignment(Qt::AlignCenter);

    auto *page = new QWidget;
    auto *either = new QVBoxLayout(page);
    either->setContentsMargins({});
    either->addWidget(m_results);
    either->addWidget(m_placeholder);
    auto *scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidget(page);
    scroller->setFocusPolicy(Qt::TabFocus);
    scroller->setStyleSheet(u"QScrollArea { border: 1px solid transparent; border-radius: 4px; }"
                            "QScrollArea:focus { border-color: %1; }"_s.arg(theme::focus.name()));
    translateWith(this, [scroller] { scroller->setAccessibleName(tr("Difficulty meter")); });
    return scroller;
}

QLayout *MeterPanel::buildTuner()
{
    constexpr int usualTarget = 50;
    m_target->setObjectName("targetRate");
    m_target->setRange(1, 99);
    m_target->setSingleStep(5);
    m_target->setValue(usualTarget);
    m_targetLabel->setBuddy(m_target);
    connect(m_tune, &QPushButton::clicked, this, [this] {
        if (m_tuningDone)
            emit stopRequested();
        else
            emit tuneRequested(m_target->value() / 100.0);
    });
    auto *row = new QHBoxLayout;
    row->addWidget(m_targetLabel, 1);
    row->addWidget(m_target);
    row->addWidget(m_tune);
    return row;
}

Bot MeterPanel::bot() const
{
    return allBots.at(m_bot->currentIndex());
}

void MeterPanel::setHasLevel(bool hasLevel)
{
    m_hasLevel = hasLevel;
    if (!hasLevel)
        m_reading.reset();
    present();
}

void MeterPanel::showReading(const Reading &reading)
{
    m_reading = reading;
    present();
}

void MeterPanel::showTuningProgress(std::optional<double> done)
{
    m_tuningDone = done;
    present();
}

void MeterPanel::showTuning(std::optional<Tuning> tuning)
{
    m_tuning = std::move(tuning);
    showTuningProgress(std::nullopt);
}

void MeterPanel::keyPressEvent(QKeyEvent *event)
{
    if (m_target->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        m_tune->click();
    else
        event->ignore();
}

void MeterPanel::retranslate()
{
    const Translator translator;
    for (const Bot bot : allBots) {
        m_bot->setItemText(int(bot), botName(bot, translator));
        m_bot->setItemData(int(bot), plainToolTip(describe(bot, translator)), Qt::ToolTipRole);
    }
    m_bot->setAccessibleName(tr("Bot"));
    m_watch->setText(tr("Watch"));
    setPurpose(m_watch, tr("Watch the bot play this level"));
    m_targetLabel->setText(tr("Target win rate"));
    m_target->setSuffix(withPercentSign({}, translator));
    m_target->setAccessibleName(m_targetLabel->text());
    m_tune->setToolTip(plainToolTip(aboutTuning(translator)));
    m_caveat->setText(botsAreNotPeople(translator));
    present();
}

void MeterPanel::present()
{
    m_bot->setToolTip(m_bot->currentData(Qt::ToolTipRole).toString());
    m_watch->setEnabled(m_hasLevel);
    m_tune->setEnabled(m_hasLevel);
    m_tune->setText(m_tuningDone ? tr("Stop") : tr("Tune"));

    m_placeholder->setText(m_hasLevel ? tr("Playing…") : tr("Complete the level, and a bot will show how hard it is."));
    m_placeholder->setVisible(!m_reading);
    m_results->setVisible(m_reading.has_value());
    if (m_reading) {
        m_summary->present(*m_reading);
        m_histogram->present(m_reading->rating);
        m_goals->present(m_reading->rating);
    }
    const double measured = m_reading && m_reading->done < 1 ? m_reading->done : 0;
    m_progress->setShare(m_tuningDone.value_or(measured), m_tuningDone ? theme::accent : theme::outline);

    if (m_tuning) {
        m_outcome->setText(describe(*m_tuning, Translator(), u'\n'));
        setRole(m_outcome, m_tuning->isOnTarget() ? TextRole::Good : TextRole::Fault);
    }
    m_outcome->setVisible(m_tuning.has_value());
}

} // namespace recreo::candy
