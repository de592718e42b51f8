#include "view/cli/breakout/SetPrinter.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace recreo::breakout {

void SetPrinter::printTable(const std::vector<LevelSet> &sets)
{
    std::vector<QStringList> rows{{tr("Set"), tr("No."), tr("Name"), tr("Author")}};
    for (const LevelSet &set : sets) {
        for (int index = 0; index < std::ssize(set.levels); ++index)
            rows.push_back(
                {set.title({}), QString::number(index + 1), set.titleOf(index, {}), set.levels[index].author});
    }
    m_console.printTable(rows);
}

void SetPrinter::printJson(const std::vector<LevelSet> &sets)
{
    QJsonArray levels;
    for (const LevelSet &set : sets) {
        for (int index = 0; index < std::ssize(set.levels); ++index) {
            levels.append(QJsonObject{{"set", set.title({})},
                                      {"number", index + 1},
                                      {"name", set.titleOf(index, {})},
                                      {"author", set.levels[index].author}});
        }
    }
    m_console.write(QJsonDocument(levels).toJson());
}

void SetPrinter::print(const ImportReport &report)
{
    for (const QString &line : report.details({}))
        m_console.message(line);
    m_console.print(report.summary({}));
}

} // namespace recreo::breakout
