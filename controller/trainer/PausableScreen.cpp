#include "controller/trainer/PausableScreen.h"

#include "controller/arcade/Navigator.h"
#include "controller/arcade/SettingsScreen.h"
#include "model/arcade/players/SaveRepository.h"
#include "model/arcade/storage/Storage.h"
#include "model/trainer/rush/RushRecords.h"
#include "view/arcade/panels/PauseMenu.h"
#include "view/arcade/sound/ArcadeSounds.h"
#include "view/arcade/sound/Audio.h"
#include "view/trainer/art/Cues.h"

using namespace Qt::StringLiterals;

namespace recreo::trainer {

PausableScreen::PausableScreen(const Services &services, PlayerId player, Menus::Topic topic)
    : m_services(services), m_player(player), m_topic(topic)
{
}

void PausableScreen::shown()
{
    m_services.audio.setMusic(cues::tune);
    if (m_panels) {
        m_panels->refresh(); // The settings may have changed the language.
        return;
    }
    m_panels.emplace(view());
    connect(&*m_panels, &PanelLayer::choiceMade, this, [this] { m_services.audio.play(sounds::click()); });
    introduce();
}

void PausableScreen::introduce()
{
    const SaveSlot slot{gameId, m_topic == Menus::Topic::Rush ? "rush-help"_L1 : "simulation-help"_L1};
    const auto load = [slot, player = m_player](Database &database) {
        return SaveRepository(database, player).load(slot);
    };
    const auto start = [this, slot] {
        m_services.storage.write([slot, player = m_player](Database &database) {
            SaveRepository(database, player).store(slot, {{"version", 1}});
        });
        closePanel();
    };
    if (!m_services.storage.read(load))
        showPanel([this, start] { return Menus::help(m_topic, HelpPanel::Occasion::FirstPlay, start); });
}

void PausableScreen::showPanel(PanelSource source, const QString &focus)
{
    m_panels->show(std::move(source), focus);
}

void PausableScreen::closePanel()
{
    view().setFocus();
    m_panels->hide();
}

void PausableScreen::showPauseMenu(const QString &focus)
{
    const auto closeAnd = [this](void (PausableScreen::*next)()) {
        return [this, next] {
            closePanel();
            (this->*next)();
        };
    };
    const auto help = [this] {
        return Menus::help(m_topic, HelpPanel::Occasion::Asked, [this] { showPauseMenu(u"help"_s); });
    };
    const PauseMenu menu{
        .resume = closeAnd(&PausableScreen::resume),
        .restart = closeAnd(&PausableScreen::restart),
        .help = [this, help] { showPanel(help); },
        .settings = [this] { m_services.navigator.push(std::make_unique<SettingsScreen>(m_services)); },
        .leave = [this] { leave(); }};
    showPanel([this, menu] { return menu.panel(pauseNote()); }, focus);
}

void PausableScreen::leave()
{
    m_services.navigator.pop();
}

} // namespace recreo::trainer
