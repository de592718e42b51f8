#include "model/heavenless/content/Content.h"

#include "model/heavenless/content/Json.h"

namespace recreo::heavenless {

Content Content::load()
{
    return {json::forEachOf<Area>(loadRoom), loadFoeTypes(), loadGuards(), loadScript()};
}

} // namespace recreo::heavenless
