#pragma once

#include "model/arcade/Settings.h"

namespace recreo {

class Database;

class SettingsRepository {
public:
    explicit SettingsRepository(Database &database) : m_database(database) {}

    Settings::Values load() const;
    void store(const Settings::Values &values);

private:
    Database &m_database;
};

} // namespace recreo
