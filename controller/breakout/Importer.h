#pragma once

#include "model/breakout/files/Import.h"

#include <QFutureWatcher>

namespace recreo {
class Storage;
}

namespace recreo::breakout {

/// Reads files on worker threads, then stores them all in one write.
class Importer : public QObject {
    Q_OBJECT

public:
    explicit Importer(Storage &storage);
    ~Importer() override { cancel(); }

    /// Does nothing while it is still reading others.
    void start(const QStringList &paths);
    /// Nothing is stored, unless all was read already.
    void cancel() { m_reading.cancel(); }

signals:
    void progressed(int done, int total);
    /// The report of a cancelled import is empty.
    void finished(const recreo::breakout::ImportReport &report);

private:
    void store();

    Storage &m_storage;
    QFutureWatcher<SetFile> m_reading;
};

} // namespace recreo::breakout
