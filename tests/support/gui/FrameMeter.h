#pragma once

#include <chrono>

class QWidget;

namespace recreo::test {

struct FrameFigures {
    /// Repaints of the widget. A frame in which nothing changed has none.
    double framesPerSecond = 0;
    /// Of one core, over all of this process's threads.
    double cpuPercent = 0;
    double cpuMillisecondsPerFrame = 0;
    double residentMebibytes = 0;
};

/// Leaves the program to itself for a while, in a real event loop, and measures it.
FrameFigures measureFrames(QWidget &widget, std::chrono::milliseconds duration);

} // namespace recreo::test
