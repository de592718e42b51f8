#include "model/trainer/simulation/Background.h"

#include <QtConcurrentRun>

namespace recreo::trainer {
namespace {

template <typename Result>
QFuture<Result> inBackground(std::function<Result(const Progress &)> job)
{
    return QtConcurrent::run([job = std::move(job)](QPromise<Result> &promise) {
        constexpr int whole = 100;
        promise.setProgressRange(0, whole);
        promise.addResult(job([&promise](qint64 done, qint64 total) {
            promise.setProgressValue(int(done * whole / std::max<qint64>(total, 1)));
            return !promise.isCanceled();
        }));
    });
}

} // namespace

QFuture<Pokedex> readInBackground(const QString &folder)
{
    return inBackground<Pokedex>([folder](const Progress &progress) { return readPokedex(folder, progress); });
}

QFuture<Comparison> compareInBackground(const Pokedex &pokedex)
{
    return inBackground<Comparison>(
        [pokedex](const Progress &progress) { return compareSchedulers(pokedex, progress); });
}

} // namespace recreo::trainer
