#include "model/arcade/text/ApplicationLanguage.h"
#include "tests/support/core/Suite.h"

int main(int argc, char **argv)
{
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    const QCoreApplication application(argc, argv);
    const recreo::ApplicationLanguage language(recreo::Language::English);
    return recreo::test::runSuites();
}
