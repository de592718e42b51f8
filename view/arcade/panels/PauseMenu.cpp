#include "view/arcade/panels/PauseMenu.h"

namespace recreo {

Panel PauseMenu::panel(const QString &note) const
{
    return {.name = "pausePanel",
            .title = tr("Paused"),
            .text = note,
            .choices = {{"resume", tr("Resume"), resume},
                        {"restart", tr("Restart"), restart},
                        {"help", tr("How to play"), help, true},
                        {"settings", tr("Settings"), settings, true},
                        {"leave", tr("Leave"), leave, true}},
            .back = resume};
}

} // namespace recreo
