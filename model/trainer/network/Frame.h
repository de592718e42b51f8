#pragma once

#include "model/trainer/rules/Event.h"

namespace recreo::trainer {

/// What a map sends its watchers: how it stands, and what happened since the last frame.
struct Frame {
    static constexpr qsizetype maxBytes = 32 * 1024 * 1024;

    Millis at = {};
    MapSnapshot map = {};
    Journal events = {};
};

QByteArray encode(const Frame &frame);
/// Throws Garbled. Every nest index of the result is in range.
Frame decodeFrame(const QByteArray &line);

} // namespace recreo::trainer
