#include "model/heavenless/content/Room.h"

#include "model/heavenless/content/Json.h"

namespace recreo::heavenless {
namespace {

Door readDoor(const QJsonValue &door)
{
    return {json::toPoint(door["at"]), json::named<Area>(door["to"]), json::toPoint(door["arrival"])};
}

Post readPost(const QJsonValue &post)
{
    return {json::toEnum<FoeKind>(post["kind"]), json::toPoint(post["at"]), post["pins"].toInt()};
}

Interest readInterest(const QJsonValue &interest)
{
    return {json::toEnum<SceneId>(interest["scene"]), json::toPoint(interest["at"])};
}

Arena readArena(const QJsonValue &arena)
{
    return {json::toEnum<FoeKind>(arena["boss"]), json::toEnum<SceneId>(arena["greeting"]),
            json::toList(arena["taunts"], json::toEnum<SceneId>),
            Box::spanning(json::toPoint(arena["from"]), json::toPoint(arena["to"])), json::toPoint(arena["approach"])};
}

} // namespace

Room loadRoom(Area area)
{
    const QJsonValue file = json::shipped("rooms/" + json::nameOf(area).toLower());
    Room room;
    for (const auto &row : file["plan"].toArray()) {
        for (const char square : row.toString().toLatin1())
            room.tiles.push_back(Tile(square));
        ++room.depth;
    }
    room.width = int(file["plan"][0].toString().size());

    const auto toInt = [](const QJsonValue &number) { return number.toInt(); };
    room.northWindows = json::toList(file["northWindows"], toInt);
    room.westWindows = json::toList(file["westWindows"], toInt);
    room.start = json::toPoint(file["start"]);
    room.childsPlace = json::toPoint(file["child"]);
    room.dashLine = file["dashLine"].toDouble();
    room.doors = json::toList(file["doors"], readDoor);
    room.posts = json::toList(file["foes"], readPost);
    room.objects = json::toList(file["objects"], readInterest);
    room.people = json::toList(file["people"], readInterest);
    room.arenas = json::toList(file["arenas"], readArena);
    return room;
}

} // namespace recreo::heavenless
