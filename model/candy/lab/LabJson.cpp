#include "model/candy/lab/LabJson.h"

#include "model/candy/lab/LabWording.h"
#include "model/candy/levels/files/Vocabulary.h"

#include <nlohmann/json.hpp>

namespace recreo::candy {
namespace {

using OrderedJson = nlohmann::ordered_json;

OrderedJson toJson(Cell cell)
{
    return OrderedJson::array({cell.row, cell.column});
}

OrderedJson toJson(const Board &board)
{
    auto rows = OrderedJson::array();
    for (const QString &row : board.letters())
        rows.push_back(row.toStdString());
    return rows;
}

OrderedJson toJson(const Explosion &explosion)
{
    OrderedJson object;
    object["color"] = keyword(explosion.color).data();
    for (const Cell cell : explosion.cells)
        object["cells"].push_back(toJson(cell));
    object["points"] = explosion.points;
    return object;
}

OrderedJson toJson(const Wave &wave)
{
    OrderedJson object;
    for (const Explosion &explosion : wave.explosions)
        object["explosions"].push_back(toJson(explosion));
    object["board"] = toJson(wave.board);
    return object;
}

OrderedJson toJson(const Move &move)
{
    std::vector<int> completed;
    for (const Wave &wave : move.waves)
        completed.insert(completed.end(), wave.completed.begin(), wave.completed.end());
    std::ranges::sort(completed);

    OrderedJson object;
    object["event"] = "move";
    object["swap"] = OrderedJson::array({toJson(move.swap.from), toJson(move.swap.to)});
    object["completed"] = completed;
    object["score"] = move.waves.back().standing.score;
    for (const Wave &wave : move.waves)
        object["waves"].push_back(toJson(wave));
    return object;
}

} // namespace

QByteArray writeRating(const Rating &rating)
{
    auto objectives = OrderedJson::array();
    for (int index = 0; index < std::ssize(rating.level().objectives); ++index)
        objectives.push_back({{"completionRate", rating.completion(index).rate()}});
    const OrderedJson object{
        {"name", rating.level().name.toStdString()},
        {"bot", keyword(rating.bot()).data()},
        {"games", rating.games()},
        {"moves", rating.moves()},
        {"wins", rating.wins().count},
        {"winRate", rating.wins().rate()},
        {"winRateLow", rating.wins().low()},
        {"winRateHigh", rating.wins().high()},
        {"meanScore", rating.meanScore()},
        {"minScoreRate", rating.enoughScore().rate()},
        {"objectives", objectives},
    };
    return QByteArray::fromStdString(object.dump());
}

QByteArray writeTrace(const Level &level, const Transcript &game)
{
    QByteArray lines;
    const auto write = [&](const OrderedJson &event) { lines.append(event.dump()).append('\n'); };
    write({{"event", "start"}, {"level", level.name.toStdString()}, {"board", toJson(game.deal)}});
    for (const Move &move : game.moves) {
        write(toJson(move));
        if (move.shuffled)
            write({{"event", "shuffle"}, {"board", toJson(*move.shuffled)}});
    }
    write({{"event", "end"}, {"won", game.won}, {"score", game.moves.back().waves.back().standing.score}});
    return lines;
}

} // namespace recreo::candy
