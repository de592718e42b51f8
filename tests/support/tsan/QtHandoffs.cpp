// Debian's Qt is not built for ThreadSanitizer, which therefore cannot see its locks, and would take all that Qt
// passes between threads for a race. In the tsan preset, the linker sends those calls through here. The names are
// Qt 6.4's.

#include <QThreadPool>

#include <functional>
#include <memory>

void acquire(const void *token) asm("__tsan_acquire");
void release(const void *token) asm("__tsan_release");

using Job = std::function<void()>;

void qtStart(QThreadPool *pool, Job job, int priority) asm("__real__ZN11QThreadPool5startESt8functionIFvvEEi");
void start(QThreadPool *pool, Job job, int priority) asm("__wrap__ZN11QThreadPool5startESt8functionIFvvEEi");

void start(QThreadPool *pool, Job job, int priority)
{
    auto *pending = new Job(std::move(job));
    release(pending);
    // It captures only pointers, so Qt's copies of it touch no memory of ours.
    qtStart(
        pool,
        [pool, pending] {
            acquire(pending);
            (*std::unique_ptr<Job>(pending))();
            release(pool);
        },
        priority);
}

bool qtWaitForDone(QThreadPool *pool, int milliseconds) asm("__real__ZN11QThreadPool11waitForDoneEi");
bool waitForDone(QThreadPool *pool, int milliseconds) asm("__wrap__ZN11QThreadPool11waitForDoneEi");

bool waitForDone(QThreadPool *pool, int milliseconds)
{
    const bool isDone = qtWaitForDone(pool, milliseconds);
    acquire(pool);
    return isDone;
}

bool qtInvoke(QObject *receiver, void *slot, Qt::ConnectionType type, void *result) asm(
    "__real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
bool invoke(QObject *receiver, void *slot, Qt::ConnectionType type, void *result) asm(
    "__wrap__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");

bool invoke(QObject *receiver, void *slot, Qt::ConnectionType type, void *result)
{
    release(receiver);
    return qtInvoke(receiver, slot, type, result);
}

void acquireQueuedCalls()
{
    QInternal::registerCallback(QInternal::EventNotifyCallback, [](void **receiverAndEvent) {
        acquire(receiverAndEvent[0]);
        return false;
    });
}

Q_CONSTRUCTOR_FUNCTION(acquireQueuedCalls)
