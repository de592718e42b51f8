#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace recreo::test {

/// Prints one line of a benchmark, such as report("Opening the map", 12.5, "ms", "at most 100").
void report(const QString &measure, double value, const QString &unit, const QString &target = {});

double median(std::vector<double> values);
/// The median wall time of `runs` calls.
double medianMilliseconds(int runs, const std::function<void()> &work);

/// The CPU time that all threads of a process have used so far. Linux only.
double cpuSeconds(qint64 processId);
/// Linux only.
double residentMebibytes(qint64 processId);

} // namespace recreo::test
