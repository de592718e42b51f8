#include "model/heavenless/content/Script.h"

#include "model/arcade/text/Translator.h"
#include "model/heavenless/content/Json.h"

namespace recreo::heavenless {

QString ScriptText::in(const Translator &translator) const
{
    return translator.translate("heavenless::script", english.constData());
}

std::vector<ScriptScene> loadScript()
{
    const QJsonObject script = json::shipped("script");
    const auto readText = [](const QJsonValue &text) { return ScriptText{text.toString().toUtf8()}; };
    const auto readLine = [&](const QJsonValue &line) {
        return Line{json::toEnum<Speaker>(line["who"]), json::toEnum<Picture>(line["picture"]), readText(line["text"])};
    };
    return json::forEachOf<SceneId>([&](SceneId id) {
        const QJsonValue scene = script[json::nameOf(id)];
        return ScriptScene{json::toEnum<SceneStyle>(scene["style"]), readText(scene["title"]),
                           json::toList(scene["lines"], readLine)};
    });
}

} // namespace recreo::heavenless
