#include "controller/candy/CandyGame.h"
#include "tests/support/gui/Driver.h"
#include "tests/support/web/Tab.h"
#include "tests/support/web/WebServer.h"
#include "view/candy/board/BoardView.h"

#include <QTableView>

using namespace recreo::candy;
using namespace recreo::test;

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelMadeInABrowserIsPlayedWithoutARestart()
    {
        Driver app(makeGame);
        app.start();
        app.click("otherLevels");
        const QAbstractItemModel &others = *app.get<QTableView>("otherList").model();

        const WebServer server({}, app.dataFolder());
        Tab tab(server, "Beto");
        tab.set("name", "From afar").set("rows", "5").addObjective("explosions", "red", "2").press("/level/save");
        QTRY_COMPARE_WITH_TIMEOUT(others.rowCount(), 1, 60'000);
        app.press(Qt::Key_Return);
        QCOMPARE(app.text("levelName"), "From afar");
        app.press(Qt::Key_Return);
        QCOMPARE(app.get<BoardView>("board").board().rows(), 5);
    }
};

RECREO_SUITE(WindowTest)
#include "WindowTest.moc"
