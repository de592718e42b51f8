#pragma once

#include "model/heavenless/content/Vocabulary.h"

#include <QByteArray>

#include <vector>

namespace recreo {
class Translator;
}

namespace recreo::heavenless {

/// Words from the script, kept in English and translated when shown.
struct ScriptText {
    QByteArray english;

    QString in(const Translator &translator) const;
};

struct Line {
    Speaker speaker = Speaker::Narrator;
    Picture picture = Picture::None;
    ScriptText text;
};

struct ScriptScene {
    SceneStyle style = SceneStyle::Talk;
    /// Only what the journal keeps has one.
    ScriptText title;
    std::vector<Line> lines;
};

/// In the order of SceneId.
std::vector<ScriptScene> loadScript();

} // namespace recreo::heavenless
