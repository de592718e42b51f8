#include "controller/web/PosixSignals.h"

#include <csignal>

#include <unistd.h>

namespace recreo::web::stopSignals {
namespace {

sigset_t both()
{
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGTERM);
    sigaddset(&set, SIGINT);
    return set;
}

} // namespace

void block()
{
    const sigset_t set = both();
    pthread_sigmask(SIG_BLOCK, &set, nullptr);
}

void wait()
{
    const sigset_t set = both();
    int received = 0;
    sigwait(&set, &received);
}

void send()
{
    kill(getpid(), SIGTERM);
}

} // namespace recreo::web::stopSignals
