#include "view/realtime/drawing/Stage.h"
#include "model/arcade/Random.h"
#include "tests/support/core/Suite.h"

#include <QPainter>

using namespace recreo;
using namespace recreo::realtime;

class StageTest : public QObject {
    Q_OBJECT

    static constexpr QSize device{500, 300};
    static constexpr Vec2 logical{120, 90};

    int m_paintings = 0;
    Sprite m_disc{Box::around({}, {8, 8}), [this](QPainter &painter) {
                      ++m_paintings;
                      painter.setBrush(Qt::yellow);
                      painter.drawEllipse(QPointF(), 4, 4);
                  }};

    static void render(const Stage &stage, QImage &image, const QRegion &region)
    {
        QPainter painter(&image);
        for (const QRect &area : region)
            stage.render(painter, area, Qt::black);
    }

private slots:
    void repaintingTheChangesGivesTheWholeFrame()
    {
        Random random(5);
        const auto somewhere = [&] { return Vec2{random.uniform(-10, 130), random.uniform(-10, 100)}; };
        std::array<Vec2, 6> places{};
        Stage stage;
        QImage patched(device, QImage::Format_RGB32);
        QImage whole = patched.copy();
        for (int frame = 0; frame < 200; ++frame) {
            places[random.below(places.size())] = somewhere();
            stage.begin(device, Viewport::fitting(logical, device));
            stage.fill(Box::around(places[0], {70, 50}), Qt::darkRed);
            stage.draw(m_disc, places[1], frame % 3 / 2.0);
            stage.text(QString::number(frame / 7), places[2], {.size = 9, .isOutlined = true});
            stage.setClip(Box::around(places[3], {60, 60}));
            stage.setOrigin(places[4] / 10);
            stage.fill({0, 0, 120, 90}, QColor(0, 255, 0, 80));
            stage.draw(m_disc, places[5]);
            stage.paint({20, 20, 60, 40}, [](QPainter &painter) { painter.fillRect(20, 20, 40, 20, Qt::blue); }, 1);

            render(stage, patched, stage.changes());
            render(stage, whole, whole.rect());
            QCOMPARE(patched, whole);
        }
    }

    void onlyWhatMovedIsRepainted()
    {
        Stage stage;
        const auto changesWithDiscAt = [&](Vec2 place) {
            stage.begin(device, Viewport::fitting(logical, device));
            stage.text("Still", {60, 70}, {});
            stage.draw(m_disc, place);
            return stage.changes();
        };
        QVERIFY(changesWithDiscAt({10, 10}).boundingRect().contains(QRect({}, device)));
        QVERIFY(changesWithDiscAt({10, 10}).isEmpty());
        const QRect moved = changesWithDiscAt({11, 10}).boundingRect();
        QVERIFY(!moved.isEmpty() && moved.width() <= 64 && moved.height() <= 64);
    }

    void aSpriteIsPaintedOnceForEachScale()
    {
        m_paintings = 0;
        for (const double scale : {7, 7, 7, 2, 2})
            QCOMPARE(m_disc.at(scale)->image.width(), 8 * scale);
        QCOMPARE(m_paintings, 2);
    }
};

RECREO_SUITE(StageTest)
#include "StageTest.moc"
