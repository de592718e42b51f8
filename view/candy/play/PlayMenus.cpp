#include "view/candy/play/PlayMenus.h"

#include "view/arcade/panels/HelpPanel.h"
#include "view/candy/play/Verdict.h"

using namespace Qt::StringLiterals;

namespace recreo::candy {

Panel PlayMenus::help(const Action &back)
{
    Panel content{.text = tr("Swap two neighbors to line up three or more of a kind. Reach the minimum score and every "
                             "objective before your moves run out. Longer lines and cascades score far more."),
                  .facts = {{tr("Swap with the mouse"), tr("Drag one, or click both")},
                            {tr("Swap with the keys"), tr("Space, then an arrow")},
                            {tr("Hint"), u"H"_s},
                            {tr("Finish, once you have passed"), u"F"_s},
                            {tr("Pause"), u"Esc"_s}},
                  .width = 480};
    return HelpPanel::around(std::move(content), HelpPanel::Occasion::Asked, back);
}

Panel PlayMenus::testResult(const Attempt &attempt, const Action &playAgain, const Action &leave)
{
    constexpr int mostThatFit = 6;
    const bool mayScroll = !attempt.isPassed() && std::ssize(attempt.level().objectives) > mostThatFit;
    return {.name = "resultPanel",
            .title = Verdict::title(attempt.isPassed()),
            .body = new Verdict(attempt),
            .choices = {{"playAgain", tr("Play again"), playAgain}, {"leave", tr("Leave"), leave}},
            .back = leave,
            .pinsChoices = mayScroll};
}

} // namespace recreo::candy
