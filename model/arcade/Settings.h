#pragma once

#include "model/arcade/text/Language.h"

#include <QObject>

namespace recreo {

class Storage;

/// What every player of one data folder shares. Each change is saved at once.
class Settings : public QObject {
    Q_OBJECT

public:
    static constexpr int maxVolume = 100;

    struct Values {
        /// Empty to follow the system.
        std::optional<Language> language;
        int musicVolume = 50;
        int effectsVolume = 80;
        /// No shakes, flashes or particles.
        bool reduceMotion = false;
        bool fullScreen = false;

        friend bool operator==(const Values &, const Values &) = default;
    };

    explicit Settings(Storage &storage);

    const Values &values() const { return m_values; }
    bool reduceMotion() const { return m_values.reduceMotion; }
    void set(const Values &values);

signals:
    void changed();

private:
    void reload();

    Storage &m_storage;
    Values m_values;
};

} // namespace recreo
