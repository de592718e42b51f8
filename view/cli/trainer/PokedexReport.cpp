#include "view/cli/trainer/PokedexReport.h"

#include "model/trainer/text/EventText.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <array>

namespace recreo::trainer {

QString PokedexReport::lineOf(const Problem &problem, Strictness strictness)
{
    const bool isError = severityOf(problem, strictness) == Problem::Severity::Error;
    return (isError ? tr("%1: error: %2") : tr("%1: warning: %2"))
        .arg(placeOf(problem), describe(problem, Translator()));
}

void PokedexReport::printCheck(const Pokedex &pokedex, Strictness strictness)
{
    for (const Problem &problem : pokedex.problems)
        m_console.print(lineOf(problem, strictness));
    const int errors = errorCount(pokedex.problems, strictness);
    m_console.print(tr("%1 and %2: %3, %4.")
                        .arg(tr("%n map(s)", nullptr, int(pokedex.maps.size())),
                             tr("%n trainer(s)", nullptr, int(pokedex.trainers.size())),
                             tr("%n error(s)", nullptr, errors),
                             tr("%n warning(s)", nullptr, int(pokedex.problems.size()) - errors)));
}

void PokedexReport::mentionErrors(const Problems &problems)
{
    for (const Problem &problem : problems) {
        if (severityOf(problem) == Problem::Severity::Error)
            m_console.message(lineOf(problem, Strictness::Lenient));
    }
}

void PokedexReport::printRun(const RunReport &report)
{
    const Translator t;
    for (const auto &[map, at, trainers, victim] : report.deadlocks) {
        const QString names = t.locale().createSeparatedList(trainers);
        m_console.print(
            victim.isEmpty()
                ? tr("At %1, deadlock on %2 between %3, with no battle.").arg(describe(at, t), map, names)
                : tr("At %1, deadlock on %2 between %3. The victim is %4.").arg(describe(at, t), map, names, victim));
    }
    if (!report.deadlocks.empty())
        m_console.print({});

    std::vector<QStringList> rows{
        {tr("Trainer"), tr("Outcome"), tr("Total"), tr("Ready"), tr("Blocked"), tr("Deadlocks"), tr("Deaths")}};
    for (const RunReport::Trainer &trainer : report.trainers) {
        QStringList &row = rows.emplace_back(QStringList{trainer.name, nameOf(trainer.outcome, t)});
        if (trainer.outcome != Outcome::Invalid) {
            row << describe(trainer.record.total, t) << describe(trainer.ready, t)
                << describe(trainer.record.blocked, t) << QString::number(trainer.record.deadlocks)
                << QString::number(trainer.record.deaths);
        }
    }
    m_console.printTable(rows);
}

void PokedexReport::printRunAsJson(const RunReport &report)
{
    constexpr std::array outcomeWords{"master", "quit", "stuck", "invalid"};
    QJsonArray trainers;
    for (const RunReport::Trainer &trainer : report.trainers) {
        trainers << QJsonObject{{"name", trainer.name},
                                {"outcome", outcomeWords[int(trainer.outcome)]},
                                {"totalMs", qint64(trainer.record.total.count())},
                                {"readyMs", qint64(trainer.ready.count())},
                                {"blockedMs", qint64(trainer.record.blocked.count())},
                                {"deadlocks", trainer.record.deadlocks},
                                {"deaths", trainer.record.deaths},
                                {"retries", trainer.retries}};
    }
    QJsonArray deadlocks;
    for (const auto &[map, at, members, victim] : report.deadlocks) {
        deadlocks << QJsonObject{{"map", map},
                                 {"atMs", qint64(at.count())},
                                 {"trainers", QJsonArray::fromStringList(members)},
                                 {"victim", victim.isEmpty() ? QJsonValue() : victim}};
    }
    m_console.write(
        QJsonDocument({{"trainers", trainers}, {"deadlocks", deadlocks}, {"steps", report.steps}}).toJson());
}

} // namespace recreo::trainer
