#pragma once

#include "view/arcade/panels/Panel.h"

#include <QCoreApplication>

namespace recreo {

/// What the choices do in the pause of a game that has no controls to remap.
struct PauseMenu {
    /// `note` tells what leaving does to the game.
    Panel panel(const QString &note) const;

    std::function<void()> resume;
    std::function<void()> restart;
    std::function<void()> help;
    std::function<void()> settings;
    std::function<void()> leave;

    Q_DECLARE_TR_FUNCTIONS(recreo::PauseMenu)
};

} // namespace recreo
