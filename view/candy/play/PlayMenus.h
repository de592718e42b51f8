#pragma once

#include "model/candy/rules/Attempt.h"
#include "view/arcade/widgets/Overlay.h"

namespace recreo::candy {

struct PauseActions {
    std::function<void()> resume;
    std::function<void()> restart;
    std::function<void()> settings;
    std::function<void()> leave;
};

Overlay *openPauseMenu(QWidget &screen, const PauseActions &actions);
Overlay *openTestResult(QWidget &screen, const Attempt &attempt, const std::function<void()> &playAgain,
                        const std::function<void()> &leave);

} // namespace recreo::candy
