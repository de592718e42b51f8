#pragma once

#include "view/arcade/panels/Panel.h"

#include <QCoreApplication>

namespace recreo {

/// What every game's "How to play" has in common.
class HelpPanel {
    Q_DECLARE_TR_FUNCTIONS(recreo::HelpPanel)

public:
    enum class Occasion { FirstPlay, Asked };

    /// Gives a game's own text and facts their title and their way out.
    static Panel around(Panel content, Occasion occasion, const std::function<void()> &close);
};

} // namespace recreo
