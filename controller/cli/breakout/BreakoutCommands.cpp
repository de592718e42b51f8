#include "controller/cli/Command.h"
#include "model/arcade/storage/Database.h"
#include "view/cli/breakout/SetPrinter.h"

using namespace Qt::StringLiterals;

namespace recreo::breakout {
namespace {

class BreakoutCommands {
    Q_DECLARE_TR_FUNCTIONS(recreo::breakout::BreakoutCommands)

public:
    static CommandGroup all()
    {
        const Command::Operand files{u"FILE"_s, tr("An LBreakout set, or one that Recreo exported."),
                                     Command::Operand::Count::OneOrMore};
        const QCommandLineOption json(u"json"_s, tr("Print JSON."));
        return {u"breakout"_s,
                {{u"import"_s, tr("Add sets of levels to Bricks."), {files}, {}, importFiles},
                 {u"list"_s, tr("List the levels of Bricks."), {}, {json}, list}}};
    }

private:
    static ExitStatus importFiles(const Invocation &invocation)
    {
        const QStringList paths = invocation.operands();
        std::vector<SetFile> files;
        for (const QString &path : paths) {
            invocation.console().progress(tr("Reading sets"), std::ssize(files), paths.size());
            files.push_back(readSetFile(path));
        }
        const ImportReport report = importSets(*invocation.openDatabase(), files);
        SetPrinter(invocation.console()).print(report);
        return report.hasFaults() ? ExitStatus::Failed : ExitStatus::Done;
    }

    static ExitStatus list(const Invocation &invocation)
    {
        const auto database = invocation.openDatabase();
        const SetRepository repository(*database);
        std::vector<LevelSet> sets{shippedSet()};
        for (const SetSummary &summary : repository.all())
            sets.push_back(repository.load(summary.id).value_or(StoredSet()).contents);

        SetPrinter printer(invocation.console());
        if (invocation.isSet(u"json"_s))
            printer.printJson(sets);
        else
            printer.printTable(sets);
        return ExitStatus::Done;
    }
};

} // namespace

CommandGroup commands()
{
    return BreakoutCommands::all();
}

} // namespace recreo::breakout
