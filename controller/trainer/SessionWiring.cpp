#include "controller/trainer/SessionWiring.h"

#include "controller/arcade/Navigator.h"
#include "model/arcade/Settings.h"
#include "view/arcade/sound/Audio.h"
#include "view/arcade/widgets/ScreenHeader.h"
#include "view/trainer/art/Cues.h"
#include "view/trainer/map/MapPage.h"

#include <QDeadlineTimer>

namespace recreo::trainer {

void wireSession(const Services &services, Session &session, SessionView &view)
{
    QObject::connect(&view.header(), &ScreenHeader::backRequested, &services.navigator, &Navigator::pop);
    QObject::connect(&view.mapPage(), &MapPage::logDetailChosen, &session.log(), &EventLog::setDetail);
    view.mapPage().setAnimated(!services.settings.reduceMotion());

    // A crowd at full speed would otherwise be a drone.
    static constexpr Millis restBetweenCues{250};
    QObject::connect(&session, &Session::happened, &view,
                     [&audio = services.audio, rest = QDeadlineTimer()](const Journal &events) mutable {
                         if (const auto cue = rest.hasExpired() ? cueFor(events) : std::nullopt) {
                             audio.play(*cue);
                             rest.setRemainingTime(restBetweenCues);
                         }
                     });
}

} // namespace recreo::trainer
