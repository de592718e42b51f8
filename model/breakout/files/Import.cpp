#include "model/breakout/files/Import.h"

#include "model/arcade/storage/Database.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace recreo::breakout {

bool ImportReport::hasFaults() const
{
    return std::ranges::any_of(remarks, [](const SetFile &file) { return file.fault.has_value(); });
}

QString ImportReport::summary(const Translator &translator) const
{
    QString text = translator.translate("ImportReport", "Nothing was imported.");
    if (addedSets > 0) {
        text = translator.translate("ImportReport", "Imported %n level(s) in %1.", nullptr, addedLevels)
                   .arg(translator.translate("ImportReport", "%n set(s)", nullptr, addedSets));
    }
    if (knownSets > 0)
        text += u' ' + translator.translate("ImportReport", "%n set(s) already here.", nullptr, knownSets);
    return text;
}

QStringList ImportReport::details(const Translator &translator) const
{
    QStringList lines;
    for (const SetFile &file : remarks) {
        if (file.fault)
            lines.append(u"%1: %2"_s.arg(file.path, describe(*file.fault, translator)));
        for (const SkippedLevel &level : file.skipped) {
            const QString line =
                level.name.isEmpty()
                    ? translator.translate("ImportReport", "%1: skipped level %2, which has nothing to break.")
                          .arg(file.set.name, QString::number(level.number))
                    : translator.translate("ImportReport", "%1: skipped level %2, “%3”, which has nothing to break.")
                          .arg(file.set.name, QString::number(level.number), level.name);
            lines.append(line);
        }
    }
    return lines;
}

ImportReport importSets(Database &database, const std::vector<SetFile> &files)
{
    return database.transact([&] {
        ImportReport report;
        for (const SetFile &file : files) {
            if (file.fault) {
                report.remarks.push_back(file);
                continue;
            }
            const SetRepository::Added added = SetRepository(database).addOnce(file.set);
            report.firstSet = report.firstSet.value_or(added.id);
            if (!added.isNew) {
                ++report.knownSets;
                continue;
            }
            ++report.addedSets;
            report.addedLevels += int(file.set.levels.size());
            if (!file.skipped.empty())
                report.remarks.push_back(file);
        }
        return report;
    });
}

} // namespace recreo::breakout
