#include "tests/support/core/Suite.h"

#include <map>

namespace recreo::test {
namespace {

std::map<QString, SuiteFactory> &suites()
{
    static std::map<QString, SuiteFactory> all;
    return all;
}

} // namespace

bool addSuite(const char *name, SuiteFactory factory) noexcept
{
    return suites().emplace(name, factory).second;
}

int runSuites()
{
    QStringList arguments = QCoreApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted))
        qFatal("There is no suite named %s", qPrintable(wanted));

    bool passed = true;
    for (const auto &[name, factory] : suites()) {
        if (wanted.isEmpty() || name == wanted)
            passed &= QTest::qExec(std::unique_ptr<QObject>(factory()).get(), arguments) == 0;
    }
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace recreo::test
