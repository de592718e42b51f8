#include "tests/support/core/Figures.h"

#include "tests/support/core/Program.h"

#include <QElapsedTimer>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <unistd.h>

namespace recreo::test {

void report(const QString &measure, double value, const QString &unit, const QString &target)
{
    std::printf("  %-68s %12.*f %-14s %s\n", qUtf8Printable(measure), value < 100 ? 2 : 0, value, qUtf8Printable(unit),
                qUtf8Printable(target));
    std::fflush(stdout);
}

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

double medianMilliseconds(int runs, const std::function<void()> &work)
{
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    return median(times);
}

double cpuSeconds(qint64 processId)
{
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(pid_t(processId), &clock) != 0 || clock_gettime(clock, &time) != 0)
        qFatal("Process %lld is gone", processId);
    return double(time.tv_sec) + double(time.tv_nsec) / 1e9;
}

double residentMebibytes(qint64 processId)
{
    const double pages = readFile(QString("/proc/%1/statm").arg(processId)).split(' ').value(1).toDouble();
    return pages * double(sysconf(_SC_PAGESIZE)) / (1024 * 1024);
}

} // namespace recreo::test
