#pragma once

#include "model/candy/levels/search/LevelCatalog.h"

#include <QFutureWatcher>
#include <QObject>

namespace recreo {
class Storage;
}

namespace recreo::candy {

/// The window's catalogue of levels. It follows every write, this program's or another's, and reads many levels
/// on a worker thread.
class LevelLibrary : public QObject {
    Q_OBJECT

public:
    /// A small store is loaded when this returns.
    explicit LevelLibrary(Storage &storage, QObject *parent = nullptr);
    ~LevelLibrary() override;

    const LevelCatalog &catalog() const { return m_catalog; }
    /// Whether the worker is reading, so that the catalogue is behind.
    bool isLoading() const { return m_isLoading; }

    /// Catches up with what is committed now.
    void refresh();

signals:
    void changed();

private:
    void load();
    void finishLoading();

    Storage &m_storage;
    LevelCatalog m_catalog;
    QFutureWatcher<LevelCatalog> m_loading;
    bool m_isLoading = false;
};

} // namespace recreo::candy
