#include "tests/support/gui/Driver.h"
#include "view/arcade/widgets/Arrows.h"

#include <QApplication>

using namespace recreo;
using namespace recreo::test;

class TabTest : public QObject {
    Q_OBJECT

    /// The controls that pressing `key` over and over never comes to.
    static QStringList missedBy(Driver &app, Qt::Key key)
    {
        constexpr int presses = 60;
        QList<QWidget *> missed = app.window().findChildren<QWidget *>();
        missed.removeIf([&](const QWidget *widget) { return !isControlOf(app.window(), *widget); });
        for (int press = 0; press < presses; ++press) {
            app.press(key);
            missed.removeOne(QApplication::focusWidget());
        }
        QStringList names;
        for (const QWidget *widget : missed) {
            // Of buttons that exclude each other, Tab stops at one and the arrows lead to the rest.
            if (isControlOf(app.window(), *widget))
                names << widget->metaObject()->className() + (' ' + widget->objectName());
        }
        return names;
    }

private slots:
    void reachesEveryControl_data()
    {
        QTest::addColumn<QStringList>("clicks");
        QTest::newRow("home") << QStringList();
        Driver app(allGames);
        app.start(Driver::Start::Home);
        for (const char *route :
             {"settings", "switchPlayer", "play-candy", "play-candy otherLevels", "edit-candy", "play-breakout",
              "edit-breakout", "edit-breakout newLevel", "play-turret", "play-heavenless", "play-trainer"}) {
            if (const QStringList clicks = QString(route).split(' '); app.find(clicks.first()))
                QTest::newRow(route) << clicks;
        }
    }

    void reachesEveryControl()
    {
        QFETCH(QStringList, clicks);
        Driver app(allGames);
        app.start(Driver::Start::Home);
        for (const QString &name : clicks) {
            app.click(name);
            app.settle();
        }
        QCOMPARE(missedBy(app, Qt::Key_Tab).join(", "), "");
        QCOMPARE(missedBy(app, Qt::Key_Backtab).join(", "), "");
    }
};

RECREO_SUITE(TabTest)
#include "TabTest.moc"
