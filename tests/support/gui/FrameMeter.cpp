#include "tests/support/gui/FrameMeter.h"

#include "tests/support/core/Figures.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include <ctime>

namespace recreo::test {
namespace {

struct PaintCounter : QObject {
    int paints = 0;

    bool eventFilter(QObject *, QEvent *event) override
    {
        paints += int(event->type() == QEvent::Paint);
        return false;
    }
};

} // namespace

FrameFigures measureFrames(QWidget &widget, std::chrono::milliseconds duration)
{
    PaintCounter counter;
    widget.installEventFilter(&counter);
    QEventLoop loop;
    QTimer::singleShot(duration, Qt::PreciseTimer, &loop, &QEventLoop::quit);

    QElapsedTimer wall;
    wall.start();
    const std::clock_t cpuBefore = std::clock();
    loop.exec();
    const double cpu = double(std::clock() - cpuBefore) / CLOCKS_PER_SEC;
    const double seconds = double(wall.nsecsElapsed()) / 1e9;
    return {counter.paints / seconds, 100 * cpu / seconds, 1000 * cpu / std::max(counter.paints, 1),
            residentMebibytes(QCoreApplication::applicationPid())};
}

} // namespace recreo::test
