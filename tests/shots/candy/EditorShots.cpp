#include "controller/candy/CandyGame.h"
#include "tests/support/gui/Driver.h"

namespace recreo::candy {

class EditorShots : public QObject {
    Q_OBJECT

private slots:
    void editor()
    {
        test::Driver app(makeGame);
        app.start(test::Driver::Start::Home);
        app.click("edit-candy");
        app.settle();
        for (int row = 1; row < 14; ++row)
            app.press(Qt::Key_Down);
        QTest::qWait(8'000); // The bots fill in the list and the chart.
        app.saveScreenshot("levels");
    }
};

RECREO_SUITE(EditorShots)

} // namespace recreo::candy

#include "EditorShots.moc"
