#include "tests/support/core/Suite.h"
#include "view/arcade/Theme.h"

#include <QApplication>

int main(int argc, char **argv)
{
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    if (!qEnvironmentVariableIsSet("SDL_AUDIODRIVER"))
        qputenv("SDL_AUDIODRIVER", "dummy"); // Keeps a developer's speakers quiet.
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    recreo::theme::apply();
    return recreo::test::runSuites();
}
