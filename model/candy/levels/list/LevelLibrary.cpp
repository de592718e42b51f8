#include "model/candy/levels/list/LevelLibrary.h"

#include "model/arcade/storage/Storage.h"
#include "model/candy/levels/store/LevelRepository.h"

#include <QtConcurrentRun>

namespace recreo::candy {

LevelLibrary::LevelLibrary(Storage &storage, QObject *parent) : QObject(parent), m_storage(storage)
{
    connect(&storage, &Storage::changedElsewhere, this, &LevelLibrary::refresh);
    connect(&storage, &Storage::idle, this, &LevelLibrary::refresh);
    connect(&m_loading, &QFutureWatcherBase::finished, this, &LevelLibrary::finishLoading);
    refresh();
}

LevelLibrary::~LevelLibrary()
{
    m_loading.waitForFinished();
}

void LevelLibrary::refresh()
{
    constexpr qint64 rowsInAFrame = 2'000;
    if (m_isLoading)
        return;
    const StoreTotals totals = m_storage.read([](Database &database) { return LevelRepository(database).totals(); });
    const qint64 changes = totals.lastChange - m_catalog.lastChange();
    if (changes == 0)
        return;
    if (changes > rowsInAFrame) {
        load();
        return;
    }
    if (auto fresh =
            m_storage.read([this](Database &database) { return std::optional(m_catalog.refreshed(database)); })) {
        m_catalog = std::move(*fresh);
        emit changed();
    }
}

void LevelLibrary::load()
{
    m_isLoading = true;
    const auto loading = QtConcurrent::run([catalog = m_catalog, folder = m_storage.dataFolder()] {
        try {
            Database database(folder, Database::Access::ReadOnly);
            return catalog.refreshed(database);
        } catch (const StorageError &) {
            return catalog; // The storage thread reads the whole file too, and reports what is wrong with it.
        }
    });
    m_loading.setFuture(loading);
}

void LevelLibrary::finishLoading()
{
    const LevelCatalog before = std::exchange(m_catalog, m_loading.result());
    m_isLoading = false;
    emit changed();
    if (m_catalog.lastChange() != before.lastChange())
        refresh();
}

} // namespace recreo::candy
