#include "model/trainer/rush/Standing.h"

namespace recreo::trainer {
namespace {

constexpr int saveVersion = 1;

} // namespace

QJsonObject toJson(const Standing &standing)
{
    return {{"version", saveVersion},  {"seed", qint64(standing.seed)}, {"wave", standing.wave},
            {"score", standing.score}, {"lives", standing.lives},       {"hints", standing.hints}};
}

std::optional<Standing> standingIn(const QJsonObject &save)
{
    const Standing standing{quint32(save[u"seed"].toInteger()), save[u"wave"].toInt(), save[u"score"].toInteger(),
                            save[u"lives"].toInt(), save[u"hints"].toInt()};
    if (save[u"version"] != saveVersion || standing.wave < 1 || standing.lives < 1)
        return std::nullopt;
    return standing;
}

} // namespace recreo::trainer
