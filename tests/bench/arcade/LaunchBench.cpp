#include "model/arcade/SettingsRepository.h"
#include "model/arcade/storage/Database.h"
#include "tests/support/core/Figures.h"
#include "tests/support/core/Program.h"
#include "tests/support/core/Suite.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThread>

#include <xcb/xcb.h>

using namespace recreo;
using namespace recreo::test;

namespace {

template <typename Reply>
auto owned(Reply *reply)
{
    return std::unique_ptr<Reply, decltype(&std::free)>(reply, std::free);
}

/// Starts a program, and watches the X server until its window is mapped and then painted.
struct Launch {
    Launch(const QString &program, const QStringList &arguments)
    {
        xcb_connection_t *server = xcb_connect(nullptr, nullptr);
        const xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(server)).data->root;
        const std::uint32_t events = XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY;
        owned(
            xcb_request_check(server, xcb_change_window_attributes_checked(server, root, XCB_CW_EVENT_MASK, &events)));

        QElapsedTimer clock;
        clock.start();
        process.start(program, arguments);
        while (windowMs == 0 || !isPainted(server)) {
            const auto event = owned(xcb_poll_for_event(server));
            if (event && event->response_type == XCB_MAP_NOTIFY && windowMs == 0) {
                window = reinterpret_cast<xcb_map_notify_event_t *>(event.get())->window;
                windowMs = double(clock.nsecsElapsed()) / 1e6;
            } else if (!event) {
                QThread::usleep(300);
            }
            if (clock.hasExpired(30'000))
                qFatal("%s painted no window", qPrintable(program));
        }
        paintedMs = double(clock.nsecsElapsed()) / 1e6;
        xcb_disconnect(server);
    }

    ~Launch()
    {
        process.kill();
        process.waitForFinished();
    }

    bool isPainted(xcb_connection_t *server) const
    {
        const auto request = xcb_get_image(server, XCB_IMAGE_FORMAT_Z_PIXMAP, window, 200, 200, 1, 1, ~0U);
        const auto image = owned(xcb_get_image_reply(server, request, nullptr));
        const std::uint8_t *pixel = image ? xcb_get_image_data(image.get()) : nullptr;
        return pixel && (pixel[0] | pixel[1] | pixel[2]) != 0; // The empty screen is black.
    }

    QProcess process;
    xcb_window_t window = 0;
    double windowMs = 0;
    double paintedMs = 0;
};

} // namespace

class LaunchBench : public QObject {
    Q_OBJECT

    static constexpr int runs = 9;
    QTemporaryDir m_folder;

    QStringList arguments(const QStringList &more) const
    {
        return QStringList{"--data-dir", m_folder.path(), "--player", "Ana"} + more;
    }

    double paintedMs(const QStringList &more) const
    {
        std::vector<double> times(runs);
        std::ranges::generate(times, [&] { return Launch(programPath("recreo"), arguments(more)).paintedMs; });
        return median(times);
    }

private slots:
    void initTestCase()
    {
        qputenv("XDG_CONFIG_HOME", m_folder.path().toUtf8()); // Keeps KDiamond out of the user's own settings.
        Database database(m_folder.path());
        SettingsRepository(database).store({.language = {}, .musicVolume = 0});
        const Launch first(programPath("recreo"), arguments({"--game", "candy"}));
        QTest::qWait(500);
    }

    void launch()
    {
        const double map = paintedMs({"--game", "candy"});
        report("Launch to Candy's painted map", map, "ms");
        report("Launch to the painted home", paintedMs({}), "ms");

        const QString peer = QStandardPaths::findExecutable("kdiamond", {"/usr/games", "/usr/bin"});
        if (peer.isEmpty())
            QSKIP("KDiamond is not installed, so there is nothing to compare with");
        std::vector<double> mapped;
        std::vector<double> painted;
        for (int run = 0; run < runs; ++run) {
            const Launch launch(peer, {});
            mapped.push_back(launch.windowMs);
            painted.push_back(launch.paintedMs);
        }
        report("KDiamond, launch to its window, still unpainted", median(mapped), "ms");
        report("KDiamond, launch to its painted window", median(painted), "ms");
        report("Candy painted, over KDiamond unpainted", map / median(mapped), "ratio", "at most 0.5");
        const Launch launch(peer, {});
        QTest::qWait(1500);
        report("KDiamond, resident memory", residentMebibytes(launch.process.processId()), "MiB");
    }

    void stillBoard()
    {
        constexpr int seconds = 4;
        const Launch launch(programPath("recreo"), arguments({"--game", "candy"}));
        QCOMPARE(
            QProcess::execute("xdotool", {"windowfocus", "--sync", QString::number(launch.window), "key", "Return"}),
            0);
        QTest::qWait(2500);
        QCOMPARE(Database(m_folder.path()).run("SELECT count(*) FROM candy_attempts").single<int>(), 1);

        const qint64 process = launch.process.processId();
        const double before = cpuSeconds(process);
        QTest::qWait(seconds * 1000);
        report("CPU on a still board, music off", (cpuSeconds(process) - before) / seconds * 100, "% of a core",
               "under 1");
        report("Resident memory on the board", residentMebibytes(process), "MiB", "at most 70");
    }
};

RECREO_SUITE(LaunchBench)
#include "LaunchBench.moc"
