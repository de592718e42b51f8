#include "controller/arcade/Backups.h"

#include "model/arcade/storage/Backup.h"
#include "model/arcade/storage/Storage.h"

#include <QDialog>
#include <QFutureWatcher>
#include <QTimer>
#include <QtConcurrentRun>

namespace recreo {

void Backups::backUp()
{
    m_dialogs.chooseTarget([this](const QString &file) {
        const Work work = [this, file, folder = m_storage.dataFolder()](const auto &isCancelled) -> Next {
            writeBackup(folder, file, isCancelled);
            return [this, file] { m_dialogs.reportBackup(file); };
        };
        // Stalled writes must not hold back a copy of all the rest.
        if (m_storage.isStalled())
            inBackground(work);
        else
            m_storage.afterWrites(this, [this, work] { inBackground(work); });
    });
}

void Backups::restore()
{
    m_dialogs.chooseBackup([this](const QString &file) {
        inBackground([this, file, folder = m_storage.dataFolder()](const auto &) -> Next {
            const auto backup = std::make_shared<StagedBackup>(folder, file);
            return [this, file, backup] { m_dialogs.confirmRestore(file, [this, backup] { install(backup); }); };
        });
    });
}

void Backups::inBackground(const Work &work)
{
    QDialog *waiting = m_dialogs.showWork();
    QFuture<Next> outcome = QtConcurrent::run(&m_worker, [this, work](QPromise<Next> &promise) {
        try {
            promise.addResult(work([&promise] { return promise.isCanceled(); }));
        } catch (const StorageError &error) {
            promise.addResult(Next([this, error] { m_dialogs.reportFailure(describe(error, Translator())); }));
        }
    });
    auto *watcher = new QFutureWatcher<Next>(waiting);
    connect(waiting, &QDialog::rejected, watcher, &QFutureWatcherBase::cancel);
    connect(watcher, &QFutureWatcherBase::resultReadyAt, this, [waiting, watcher] {
        waiting->accept();
        watcher->result()();
    });
    watcher->setFuture(outcome);
}

void Backups::install(const std::shared_ptr<StagedBackup> &backup)
{
    emit aboutToRestore();
    QTimer::singleShot(0, this, [this, backup] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); // The old screens may hold connections.
        try {
            QString kept;
            m_storage.reopenAfter([&] { kept = backup->install(); });
            m_dialogs.reportRestore(kept);
        } catch (const StorageError &error) {
            m_dialogs.reportFailure(describe(error, Translator()));
        }
    });
}

} // namespace recreo
