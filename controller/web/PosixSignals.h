#pragma once

/// SIGTERM and SIGINT, which both ask the server to stop.
namespace recreo::web::stopSignals {

/// Holds them back in this thread and in those that it starts, so that only wait() hears them.
void block();
void wait();
/// Ends wait() from another thread.
void send();

} // namespace recreo::web::stopSignals
