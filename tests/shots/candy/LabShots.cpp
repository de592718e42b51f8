#include "controller/candy/CandyGame.h"
#include "tests/support/gui/Driver.h"

using namespace recreo::test;

namespace recreo::candy {

class LabShots : public QObject {
    Q_OBJECT

private slots:
    void aTunedLevel()
    {
        constexpr int row = 14;
        Driver app(makeGame);
        app.start(Driver::Start::Home, Language::English);
        app.click("edit-candy");
        app.resize({1280, 800});
        app.get("levels");
        app.press(Qt::Key_Home);
        for (int step = 0; step < row; ++step)
            app.press(Qt::Key_Down);
        app.click("targetRate");
        app.press(Qt::Key_A, Qt::ControlModifier);
        app.type("75");
        app.click("tune");
        app.get("tuneOutcome");
        QTest::qWait(5000); // The column and the chart fill in.
        app.saveScreenshot("difficulty");
    }
};

RECREO_SUITE(LabShots)

} // namespace recreo::candy

#include "LabShots.moc"
