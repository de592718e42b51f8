#pragma once

#include <QTest>

namespace recreo::test {

using SuiteFactory = QObject *(*)();

bool addSuite(const char *name, SuiteFactory factory) noexcept;

/// `program [SUITE [Qt Test arguments]]` runs that suite, or else all of them.
int runSuites();

} // namespace recreo::test

/// Registers a Qt Test class. It must have the name of its file.
#define RECREO_SUITE(Class)                                                                                            \
    const bool has##Class = recreo::test::addSuite(#Class, []() -> QObject * { return new (Class); });
