#pragma once

#include "controller/arcade/Screen.h"
#include "controller/arcade/Services.h"
#include "model/candy/progress/Situation.h"
#include "view/candy/map/MapView.h"

namespace recreo::candy {

/// Leads a player through the campaign: it opens levels, saves every move, and shows each result on the map.
class MapScreen : public Screen {
    Q_OBJECT

public:
    MapScreen(const Services &services, Player player);

    QWidget &view() override { return m_view; }
    void shown() override;
    void hidden() override { m_isInFront = false; }

private:
    void refresh();
    void present(const Situation &situation);
    void choose(LevelId level);
    void start(LevelId level);
    void play(LevelId level, const Attempt &attempt, bool isLesson);
    void congratulate(const Progress &progress);
    void buildOtherLevels();
    std::vector<Stop> stops(int firstPlace, int count) const;
    void withSituation(std::optional<LevelId> chosen, const std::function<void(const Situation &)> &action);

    Services m_services;
    Player m_player;
    MapView m_view;
    bool m_isInFront = false;
    bool m_isFirstLook = true;
    /// Empty for the current level.
    std::optional<LevelId> m_chosen;
    /// The level whose board covers the map.
    std::optional<LevelId> m_playing;
    std::optional<LevelId> m_unfinished;
    /// The attempt that has just ended, until another level is chosen.
    std::optional<Attempt> m_result;
};

} // namespace recreo::candy
