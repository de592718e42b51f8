#include "view/trainer/start/ScenarioText.h"

#include <QCoreApplication>

namespace recreo::trainer {

QString titleOf(Scenario scenario)
{
    switch (scenario) {
    case Scenario::Trip: return QCoreApplication::translate("Scenario", "A plain trip");
    case Scenario::Schedulers: return QCoreApplication::translate("Scenario", "RR against SRDF");
    case Scenario::Deadlock: break;
    }
    return QCoreApplication::translate("Scenario", "A deadlock");
}

QString blurbOf(Scenario scenario)
{
    switch (scenario) {
    case Scenario::Trip:
        return QCoreApplication::translate("Scenario",
                                           "Two trainers take turns on two maps, catch creatures and win medals.");
    case Scenario::Schedulers:
        return QCoreApplication::translate(
            "Scenario", "Four trainers with near and far goals. Which scheduler makes them wait less?");
    case Scenario::Deadlock: break;
    }
    return QCoreApplication::translate("Scenario",
                                       "Three trainers each hold what another needs. Only a battle can free them.");
}

QString hintOf(Scenario scenario)
{
    switch (scenario) {
    case Scenario::Trip:
        return QCoreApplication::translate(
            "Scenario", "Trainers are processes, creatures are resources, and the map serves one trainer at a time.");
    case Scenario::Schedulers:
        return QCoreApplication::translate(
            "Scenario",
            "RR shares out turns, and SRDF serves the nearest first. Switch between them and watch the ready queue.");
    case Scenario::Deadlock: break;
    }
    return QCoreApplication::translate(
        "Scenario", "A red arrow goes from a blocked trainer to the one that it waits for. Watch them close a circle.");
}

} // namespace recreo::trainer
