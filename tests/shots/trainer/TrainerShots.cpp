#include "controller/trainer/TrainerGame.h"
#include "tests/support/gui/Driver.h"

namespace recreo::trainer {

class TrainerShots : public QObject {
    Q_OBJECT

private slots:
    void mapAndDeadlock()
    {
        test::Driver app(makeGame);
        app.start();
        app.click("deadlock");
        while (!app.text("status").startsWith("Mora asks for Ascuin"))
            app.click("step");
        QTest::qWait(400); // For the trainers to finish gliding.
        app.saveScreenshot("trainer");

        app.click("nextDeadlock");
        app.get("cycle");
        app.saveScreenshot("trainer-deadlock");
    }
};

RECREO_SUITE(TrainerShots)

} // namespace recreo::trainer

#include "TrainerShots.moc"
