#pragma once

#include "controller/arcade/Screen.h"
#include "controller/arcade/Services.h"
#include "model/trainer/network/MapWatcher.h"
#include "view/trainer/start/StartView.h"

namespace recreo::trainer {

class StartScreen : public Screen {
    Q_OBJECT

public:
    explicit StartScreen(const Services &services);

    QWidget &view() override { return m_view; }
    void shown() override;

private:
    void simulate(Pokedex pokedex, std::optional<Scenario> scenario);
    void save(const QString &folder);
    void askWhatToWatch();

    Services m_services;
    StartView m_view;
    Endpoint m_lastWatched;
    /// While it is still connecting.
    std::unique_ptr<MapWatcher> m_watcher;
};

} // namespace recreo::trainer
