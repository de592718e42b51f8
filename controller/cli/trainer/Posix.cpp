#include "controller/cli/trainer/Posix.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#include <utility>

namespace recreo::trainer {
namespace {

/// In the order of Signal.
constexpr std::array signalNumbers{SIGINT, SIGTERM, SIGUSR1, SIGUSR2};

/// A handler can safely do little but write to a pipe, and can reach it only through a global.
std::array signalPipe{-1, -1};

void forwardSignal(int number)
{
    const int savedErrno = errno;
    const auto signal = Signal(std::ranges::find(signalNumbers, number) - signalNumbers.begin());
    [[maybe_unused]] const auto written = write(signalPipe[1], &signal, sizeof signal);
    errno = savedErrno;
}

void handleSignalsWith(void (*handler)(int))
{
    struct sigaction action = {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    for (const int number : signalNumbers)
        sigaction(number, &action, nullptr);
}

} // namespace

SignalWatcher::SignalWatcher()
{
    if (pipe(signalPipe.data()) != 0)
        qFatal("Cannot create a pipe");
    fcntl(signalPipe[1], F_SETFL, O_NONBLOCK);
    handleSignalsWith(forwardSignal);
    connect(&m_notifier, &QSocketNotifier::activated, this, &SignalWatcher::readSignal);
    m_notifier.setSocket(signalPipe[0]);
    m_notifier.setEnabled(true);
}

SignalWatcher::~SignalWatcher()
{
    // The program is ending, and a late signal must not cut its last lines or change its status.
    handleSignalsWith(SIG_IGN);
    m_notifier.setEnabled(false);
    std::ranges::for_each(signalPipe, close);
}

void SignalWatcher::readSignal()
{
    Signal signal{};
    if (read(signalPipe[0], &signal, sizeof signal) == sizeof signal)
        emit received(signal);
}

InputLines::InputLines()
{
    m_notifier.setSocket(STDIN_FILENO);
    connect(&m_notifier, &QSocketNotifier::activated, this, &InputLines::readByte);
}

void InputLines::readByte()
{
    constexpr qsizetype longestLine = 256;
    char byte = 0;
    const bool hasEnded = read(STDIN_FILENO, &byte, 1) != 1 || m_line.size() > longestLine;
    if (!hasEnded && byte != '\n') {
        m_line += byte;
        return;
    }
    m_notifier.setEnabled(false);
    if (hasEnded && (m_line.isEmpty() || m_line.size() > longestLine))
        emit ended();
    else
        emit lineRead(QString::fromUtf8(std::exchange(m_line, {})));
}

void allowManyConnections()
{
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

} // namespace recreo::trainer
