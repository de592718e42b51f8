#pragma once

#include "model/heavenless/content/Bestiary.h"
#include "model/heavenless/content/Room.h"
#include "model/heavenless/content/Script.h"

namespace recreo::heavenless {

/// All that the data files hold.
struct Content {
    static Content load();

    const Room &room(Area area) const { return rooms[int(area)]; }
    const FoeType &type(FoeKind kind) const { return foeTypes[int(kind)]; }
    const ScriptScene &scene(SceneId id) const { return script[int(id)]; }

    std::vector<Room> rooms;
    std::vector<FoeType> foeTypes;
    /// By how many sub-bosses have fallen.
    std::vector<std::vector<Wave>> guards;
    std::vector<ScriptScene> script;
};

} // namespace recreo::heavenless
