#include "controller/cli/trainer/Programs.h"

#include "model/arcade/text/ApplicationLanguage.h"

using namespace Qt::StringLiterals;

namespace recreo::trainer {

int runProgram(int &argc, char **argv, Command (*makeCommand)())
{
    // Qt's own event loop takes a request in far less time than GLib's, which only a desktop needs.
    qputenv("QT_NO_GLIB", "1");
    const QCoreApplication application(argc, argv);
    const ApplicationLanguage language(requestedLanguage(QCoreApplication::arguments()));
    const Command command = makeCommand();
    return int(execute(command, command.name, QCoreApplication::arguments().mid(1)));
}

QCommandLineOption hostOption()
{
    return {u"host"_s,
            QCoreApplication::translate("PokedexCommand", "Use this address instead of the IP in the metadata."),
            u"ADDRESS"_s};
}

std::optional<QString> requestedHost(const Invocation &invocation)
{
    if (!invocation.isSet(u"host"_s))
        return std::nullopt;
    QString host = invocation.value(u"host"_s).trimmed();
    if (host.isEmpty())
        throw UsageError{QCoreApplication::translate("PokedexCommand", "--host needs an address, such as 127.0.0.1.")};
    return host;
}

Command::Operand pokedexOperand()
{
    return {u"DIR"_s, QCoreApplication::translate("PokedexCommand", "The Pokedex folder.")};
}

} // namespace recreo::trainer
