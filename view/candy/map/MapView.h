#pragma once

#include "view/candy/map/Briefing.h"
#include "view/candy/map/PathMap.h"

class QHBoxLayout;

namespace recreo {
class ScreenHeader;
}

namespace recreo::candy {

class OtherLevels;

/// Candy's front screen: the path, the player's totals and the briefing.
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(PathMap::StopSource stops);

    PathMap &map() { return *m_map; }
    Briefing &briefing() { return *m_briefing; }

    void setProgress(const Progress &progress);
    /// Offers the way back to an unfinished attempt, or withdraws the offer if the name is empty.
    void offerUnfinished(const QString &levelName);
    /// Takes the list, which is built only once it is asked for.
    void adoptOtherLevels(OtherLevels *list);

signals:
    void backRequested();
    void editRequested();
    void otherLevelsNeeded();
    void unfinishedRequested();

private:
    ScreenHeader *buildHeader();
    QLayout *buildTotals();
    void showOtherLevels(bool isShown);
    void showTotals();

    Progress m_progress;
    QString m_unfinishedName;
    PathMap *m_map;
    Briefing *m_briefing;
    OtherLevels *m_otherLevels = nullptr;
    QHBoxLayout *m_body;
    ScreenHeader *m_header = nullptr;
    QLabel *m_total;
    QLabel *m_stars;
    QPushButton *m_unfinished;
};

} // namespace recreo::candy
