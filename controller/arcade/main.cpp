#include "controller/arcade/Arcade.h"
#include "controller/cli/Subcommands.h"
#include "view/arcade/Theme.h"
#include "view/arcade/widgets/Question.h"

#include <QApplication>

using namespace Qt::StringLiterals;
using namespace recreo;

namespace {

QStringList keysOf(const Games &games)
{
    QStringList keys;
    for (const auto &game : games)
        keys << game->id().key;
    return keys;
}

LaunchOptions readOptions(const Invocation &invocation, const Games &games)
{
    LaunchOptions options{invocation.dataFolder(), invocation.value(u"player"_s), {}, invocation.language()};
    if (const auto fault = checkPlayerName(options.player); fault && invocation.isSet(u"player"_s))
        throw UsageError{"--player: "_L1 + describe(*fault, Translator())};
    if (invocation.isSet(u"game"_s)) {
        const QString key = invocation.value(u"game"_s);
        const qsizetype index = keysOf(games).indexOf(key.toLower());
        if (index < 0) {
            throw UsageError{QCoreApplication::translate("main", "There is no game \"%1\". Choose from: %2.")
                                 .arg(key, keysOf(games).join(", "_L1))};
        }
        options.game = games[index]->id();
    }
    return options;
}

/// Runs a subcommand, or reads the window's options into `launch`. Neither needs a display.
ExitStatus readCommandLine(int argc, char **argv, const Games &games, std::optional<LaunchOptions> &launch)
{
    const QCoreApplication application(argc, argv);
    const ApplicationLanguage language(requestedLanguage(QCoreApplication::arguments()));
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (!arguments.isEmpty() && !arguments.first().startsWith(u'-'))
        return runSubcommand(arguments);

    const Command window{
        .name = u"recreo"_s,
        .summary = QCoreApplication::translate("main", "Opens the Recreo arcade.") + "\n\n"_L1 + subcommandSummary(),
        .operands = {},
        .options = {Invocation::dataFolderOption(),
                    {u"player"_s, QCoreApplication::translate("main", "Skip the login."), u"NAME"_s},
                    {u"game"_s,
                     QCoreApplication::translate("main", "Open a game: %1.").arg(keysOf(games).join(", "_L1)), u"ID"_s},
                    {u"version"_s, QCoreApplication::translate("main", "Show the version.")}},
        .run =
            [&](const Invocation &invocation) {
                if (invocation.isSet(u"version"_s))
                    invocation.console().print(u"Recreo " RECREO_VERSION ""_s);
                else
                    launch = readOptions(invocation, games);
                return ExitStatus::Done;
            },
    };
    return execute(window, window.name, arguments);
}

ExitStatus openWindow(int argc, char **argv, const LaunchOptions &options, Games games)
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName(u"Recreo"_s);
    QApplication::setDesktopFileName(u"org.recreo.Recreo"_s);
    theme::apply();
    try {
        const Arcade arcade(options, std::move(games));
        QApplication::exec();
        return ExitStatus::Done;
    } catch (const StorageError &error) {
        const ApplicationLanguage language(options.language.value_or(systemLanguage()));
        const QString message = describe(error, Translator());
        Console().message(message);
        Question::inform(nullptr, QCoreApplication::translate("main", "Recreo cannot open its data"), message);
        QApplication::exec();
        return ExitStatus::Failed;
    }
}

} // namespace

int main(int argc, char **argv)
{
    Games games = allGames();
    std::optional<LaunchOptions> launch;
    const ExitStatus status = readCommandLine(argc, argv, games, launch);
    return int(launch ? openWindow(argc, argv, *launch, std::move(games)) : status);
}
