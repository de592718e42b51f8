#include "controller/web/ServeCommand.h"
#include "model/arcade/text/ApplicationLanguage.h"

using namespace recreo;

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const ApplicationLanguage language(requestedLanguage(QCoreApplication::arguments()));
    const Command command = web::serveCommand();
    return int(execute(command, command.name, QCoreApplication::arguments().mid(1)));
}
