#include "model/arcade/Settings.h"

#include "model/arcade/SettingsRepository.h"
#include "model/arcade/storage/Storage.h"

namespace recreo {

Settings::Settings(Storage &storage) : m_storage(storage)
{
    reload();
    connect(&storage, &Storage::changedElsewhere, this, &Settings::reload);
}

void Settings::set(const Values &values)
{
    if (values == m_values)
        return;
    m_values = values;
    m_storage.write([values](Database &database) { SettingsRepository(database).store(values); });
    emit changed();
}

void Settings::reload()
{
    m_storage.readAfterWrites([](Database &database) { return SettingsRepository(database).load(); }, this,
                              [this](const Values &stored) {
                                  if (std::exchange(m_values, stored) != stored)
                                      emit changed();
                              });
}

} // namespace recreo
