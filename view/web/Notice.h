#pragma once

#include <QString>

namespace recreo::web {

/// What a page says about the action that led to it.
struct Notice {
    enum class Tone { Good, Bad };
    enum class Undo { Nothing, Deletion, Tuning };

    Tone tone = Tone::Good;
    QString text;
    Undo undo = Undo::Nothing;
    /// What the undo button sends.
    QString undoArgument{};
};

} // namespace recreo::web
