#include "view/candy/play/PlayMenus.h"

#include "view/candy/play/Verdict.h"

#include <QCoreApplication>
#include <QScrollArea>

namespace recreo::candy {

Overlay *openPauseMenu(QWidget &screen, const PauseActions &actions)
{
    auto *menu = new Overlay(screen, [] { return QCoreApplication::translate("PlayMenus", "Paused"); });
    QLabel *help = makeParagraph(TextRole::Muted);
    help->setAlignment(Qt::AlignCenter);
    translateWith(help, [help] {
        help->setText(QCoreApplication::translate(
            "PlayMenus",
            "Swap neighbors to line up three or more. Drag one, click both, or use the arrows and Space."));
    });
    menu->addWidget(help);
    menu->addChoice("resume", [] { return QCoreApplication::translate("PlayMenus", "Resume"); }, actions.resume);
    menu->addChoice("restart", [] { return QCoreApplication::translate("PlayMenus", "Restart"); }, actions.restart);
    menu->addChoice("settings", [] { return QCoreApplication::translate("PlayMenus", "Settings"); }, actions.settings);
    menu->addChoice("leave", [] { return QCoreApplication::translate("PlayMenus", "Leave"); }, actions.leave);
    QObject::connect(menu, &Overlay::escaped, menu, actions.resume);
    return menu;
}

Overlay *openTestResult(QWidget &screen, const Attempt &attempt, const std::function<void()> &playAgain,
                        const std::function<void()> &leave)
{
    auto *menu = new Overlay(screen, [passed = attempt.isPassed()] { return Verdict::title(passed); });
    auto *verdict = new Verdict(attempt);
    auto *scroller = new QScrollArea;
    scroller->setWidget(verdict);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setFixedHeight(std::min(verdict->sizeHint().height() + 20, 380));
    menu->addWidget(scroller);
    menu->addChoice("playAgain", [] { return QCoreApplication::translate("PlayMenus", "Play again"); }, playAgain);
    menu->addChoice("leave", [] { return QCoreApplication::translate("PlayMenus", "Leave"); }, leave);
    QObject::connect(menu, &Overlay::escaped, menu, leave);
    return menu;
}

} // namespace recreo::candy
