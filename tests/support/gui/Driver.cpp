#include "tests/support/gui/Driver.h"

#include "model/arcade/players/PlayerRepository.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QShortcut>
#include <QWindow>

namespace recreo::test {
namespace {

constexpr int patienceMs = 30'000;

QPoint inWindow(const QWidget &widget, QPoint position)
{
    return widget.mapTo(widget.window(), position);
}

bool isCutOff(const QWidget &widget)
{
    const QSize needed = widget.hasHeightForWidth() ? QSize(0, widget.heightForWidth(widget.width()))
                                                    : widget.minimumSizeHint().boundedTo(widget.maximumSize());
    if (needed.width() > widget.width() || needed.height() > widget.height())
        return true;
    for (const QWidget *parent = widget.parentWidget(); parent; parent = parent->parentWidget()) {
        if (qobject_cast<QAbstractScrollArea *>(parent->parentWidget()))
            break;
        if (!parent->rect().contains(QRect(widget.mapTo(parent, QPoint()), widget.size())))
            return true;
        if (parent->isWindow())
            break;
    }
    return false;
}

bool lacksName(QWidget &widget)
{
    const bool isControl = (widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy();
    return isControl && widget.accessibleName().isEmpty() &&
           QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty();
}

/// Qt calls neither of two shortcuts that share a key.
QStringList sharedKeysIn(const QWidget &window)
{
    const auto isLive = [&](const QObject *owner) {
        const auto *widget = qobject_cast<const QWidget *>(owner);
        return widget && widget->isVisible() && widget->window() == &window;
    };
    QList<QKeySequence> keys;
    for (const QShortcut *shortcut : window.findChildren<QShortcut *>()) {
        if (shortcut->context() == Qt::WindowShortcut && isLive(shortcut->parent()))
            keys << shortcut->keys();
    }
    for (const QAction *action : window.findChildren<QAction *>()) {
        if (action->shortcutContext() == Qt::WindowShortcut && std::ranges::any_of(action->associatedObjects(), isLive))
            keys << action->shortcuts();
    }
    QStringList shared;
    for (const QKeySequence &key : std::as_const(keys)) {
        if (keys.count(key) > 1)
            shared << key.toString() + " has two uses";
    }
    return shared;
}

} // namespace

Driver::Driver(GameFactory makeGame)
    : m_makeGames([makeGame] {
          Games games;
          games.push_back(makeGame());
          return games;
      })
{
}

void Driver::start(Start where, std::optional<Language> language)
{
    quit();
    Games games = m_makeGames();
    const LaunchOptions options{dataFolder(), where == Start::Login ? "" : "Ana",
                                where == Start::Game ? std::optional(games.front()->id()) : std::nullopt, language};
    m_arcade = std::make_unique<Arcade>(options, std::move(games));
    resize({1280, 800});
    settle();
    focusedWindow();
}

void Driver::quit()
{
    m_arcade.reset();
}

PlayerId Driver::player() const
{
    Database database(dataFolder());
    PlayerRepository players(database);
    const auto known = players.find("Ana");
    return known ? known->id : players.signIn("Ana").id;
}

void Driver::settle()
{
    if (!QTest::qWaitFor([this] { return services().storage.isIdle(); }, patienceMs))
        qFatal("The queued writes never finished");
    QCoreApplication::processEvents();
}

void Driver::resize(QSize size)
{
    window().resize(size);
    QCoreApplication::processEvents();
}

QString Driver::text(const QString &name)
{
    const QWidget *widget = findVisible(name);
    return widget ? widget->property("text").toString() : QString();
}

void Driver::click(const QString &name)
{
    QWidget &widget = waitFor(name);
    const bool isBox = qobject_cast<QCheckBox *>(&widget) != nullptr; // Only its mark and its text take clicks.
    click(widget, isBox ? QPoint(10, widget.height() / 2) : widget.rect().center());
}

void Driver::click(QWidget &widget, QPoint position)
{
    focusedWindow();
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {}, inWindow(widget, position));
}

void Driver::drag(QWidget &widget, QPoint from, QPoint to)
{
    constexpr int steps = 6;
    QWindow *handle = widget.window()->windowHandle();
    from = inWindow(widget, from);
    to = inWindow(widget, to);
    QTest::mousePress(handle, Qt::LeftButton, {}, from);
    for (int step = 1; step <= steps; ++step)
        QTest::mouseMove(handle, from + (to - from) * step / steps);
    QTest::mouseRelease(handle, Qt::LeftButton, {}, to);
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(focusedWindow(), key, modifiers);
}

void Driver::type(const QString &text)
{
    for (const QChar character : text)
        QTest::sendKeyEvent(QTest::Click, focusedWindow(), Qt::Key(character.toUpper().unicode()), character, {});
}

void Driver::chooseFile(const QString &path)
{
    get<QLineEdit>("fileNameEdit").setText(path); // Typing would bring up the completer, which takes the keys.
    press(Qt::Key_Return);
}

QWindow *Driver::focusedWindow()
{
    QCoreApplication::processEvents();
    QWidget *top = nullptr;
    // Asked anew each time, since a dialog may open or close meanwhile.
    const auto hasFocus = [&] {
        top = QApplication::activePopupWidget();
        if (top)
            return true;
        top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window();
        if (QApplication::activeWindow() == top)
            return true;
        top->activateWindow(); // With no window manager, nothing gives the focus back when a dialog closes.
        return false;
    };
    if (!hasFocus() && !QTest::qWaitFor(hasFocus, patienceMs))
        qFatal("%s never got the focus", top->metaObject()->className());
    return top->windowHandle();
}

QStringList Driver::flaws()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents();
    // A text that has just changed asks for room one parent at a time.
    constexpr int deepestNesting = 16;
    for (int level = 0; level < deepestNesting; ++level)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QStringList flaws = sharedKeysIn(window());
    for (QWidget *widget : window().findChildren<QWidget *>()) {
        if (!widget->isVisible())
            continue;
        const QString which =
            QString("%1 \"%2\" (%3)")
                .arg(widget->metaObject()->className(), widget->objectName(), widget->property("text").toString());
        if ((qobject_cast<QLabel *>(widget) || qobject_cast<QAbstractButton *>(widget)) && isCutOff(*widget))
            flaws << which + " is cut off";
        if (lacksName(*widget))
            flaws << which + " has no accessible name";
    }
    return flaws;
}

void Driver::saveScreenshot(const QString &name)
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QVERIFY(window().grab().save("docs/images/" + name + ".png"));
}

QWidget *Driver::findVisible(const QString &name)
{
    QWidget *found = nullptr;
    for (QWidget *widget : window().findChildren<QWidget *>(name)) {
        if (widget->isVisible() && (!found || widget->window() == QApplication::activeModalWidget()))
            found = widget;
    }
    return found;
}

QWidget &Driver::waitFor(const QString &name)
{
    if (!QTest::qWaitFor([&] { return findVisible(name) != nullptr; }, patienceMs))
        qFatal("No widget named \"%s\" appeared", qPrintable(name));
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    return *findVisible(name);
}

} // namespace recreo::test
