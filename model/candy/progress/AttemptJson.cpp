#include "model/candy/progress/AttemptJson.h"

#include "model/candy/levels/files/LevelJson.h"

#include <QJsonArray>

namespace recreo::candy {
namespace {

constexpr int attemptVersion = 1;

} // namespace

QJsonObject attemptToJson(const Attempt &attempt)
{
    const Attempt::State &state = attempt.state();
    QJsonArray progress;
    for (const int count : state.standing.progress)
        progress.append(count);
    return {{"version", attemptVersion},
            {"level", levelToJson(state.level)},
            {"board", QJsonArray::fromStringList(state.board.letters())},
            {"movesLeft", state.movesLeft},
            {"score", state.standing.score},
            {"progress", progress},
            {"random", QString::number(state.random.state())}}; // A JSON number would lose its low bits.
}

std::optional<Attempt> attemptFromJson(const QJsonObject &object)
{
    const auto level = levelFromJson(object["level"].toObject());
    const auto board = Board::fromLetters(object["board"].toVariant().toStringList());
    if (object["version"] != attemptVersion || !level || !board)
        return std::nullopt;
    Standing standing{object["score"].toInteger(), {}};
    for (const auto &count : object["progress"].toArray())
        standing.progress.push_back(count.toInt());
    return Attempt::resume(
        {*level, *board, object["movesLeft"].toInt(), standing, Random(object["random"].toString().toULongLong())});
}

} // namespace recreo::candy
