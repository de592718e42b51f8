#include "controller/trainer/TrainerGame.h"

#include "controller/trainer/StartScreen.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace recreo::trainer {
namespace {

class TrainerGame : public Game {
    Q_DECLARE_TR_FUNCTIONS(recreo::trainer::TrainerGame)

public:
    GameId id() const override { return {"trainer"_L1}; }

    GameCard card(const Services & /*services*/, PlayerId /*player*/) const override
    {
        return {.title = tr("Trainer"),
                .tagline = tr("See how processes take turns, and how they deadlock."),
                .artPath = u":/trainer/art/card.svg"_s,
                .progress = tr("3 scenarios, or your own folder"),
                .editorLabel = {},
                .keepsScores = false};
    }

    std::unique_ptr<Screen> play(const Services &services, const Player & /*player*/) const override
    {
        return std::make_unique<StartScreen>(services);
    }
};

} // namespace

std::unique_ptr<Game> makeGame()
{
    return std::make_unique<TrainerGame>();
}

} // namespace recreo::trainer
