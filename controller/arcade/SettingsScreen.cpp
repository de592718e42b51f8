#include "controller/arcade/SettingsScreen.h"

#include "controller/arcade/Backups.h"
#include "controller/arcade/Navigator.h"
#include "view/arcade/sound/ArcadeSounds.h"
#include "view/arcade/sound/Audio.h"

namespace recreo {

SettingsScreen::SettingsScreen(const Services &services)
{
    const auto showValues = [this, services] { m_view.setValues(services.settings.values()); };
    showValues();
    connect(&services.settings, &Settings::changed, this, showValues);
    connect(&m_view, &SettingsView::backRequested, &services.navigator, &Navigator::pop);
    connect(&m_view, &SettingsView::backupRequested, &services.backups, &Backups::backUp);
    connect(&m_view, &SettingsView::restoreRequested, &services.backups, &Backups::restore);
    connect(&m_view, &SettingsView::edited, this, [services](const Settings::Values &values) {
        const bool isNewVolume = values.effectsVolume != services.settings.values().effectsVolume;
        services.settings.set(values);
        if (isNewVolume)
            services.audio.play(sounds::click());
    });
}

} // namespace recreo
