#pragma once

#include "model/heavenless/content/Script.h"

namespace recreo::heavenless {

/// How far one scene has got.
class Reading {
public:
    Reading(SceneId id, const ScriptScene &scene) : m_id(id), m_scene(&scene) {}

    SceneId id() const { return m_id; }
    const ScriptScene &scene() const { return *m_scene; }
    bool isOver() const { return m_line >= int(m_scene->lines.size()); }
    int lineNumber() const { return m_line; }
    const Line &line() const { return m_scene->lines[m_line]; }
    /// How long this line has been shown.
    Steps age() const { return m_age; }
    /// Until then Fire and Dash are ignored, or the last clicks of a fight would rush past the first lines.
    bool hasSettled() const { return m_age >= realtime::toSteps(m_line == 0 ? 0.7 : 0.15); }
    /// Whether an aside has been up long enough to be read.
    bool wasRead() const { return m_age >= realtime::toSteps(2 + 0.05 * line().text.english.size()); }

    void tick() { ++m_age; }
    void advance()
    {
        ++m_line;
        m_age = {};
    }

private:
    SceneId m_id;
    const ScriptScene *m_scene;
    int m_line = 0;
    Steps m_age{};
};

} // namespace recreo::heavenless
