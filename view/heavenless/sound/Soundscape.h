#pragma once

#include "model/heavenless/story/Story.h"
#include "view/arcade/sound/Audio.h"

namespace recreo::heavenless {

/// Plays what a story sounds like: its events where they happen, the wind and whispers, and the music.
class Soundscape {
public:
    explicit Soundscape(Audio &audio) : m_audio(audio) {}

    /// Call it after each step of the story.
    void step(const Story &story);

private:
    void play(const Event &event, const Story &story);
    void playAmbience(const Story &story);

    Audio &m_audio;
    Random m_random;
    /// Keeps a hail of like events from drowning the rest.
    std::array<Countdown, std::size_t(EventKind::Saved) + 1> m_rests;
    Countdown m_wind;
    Countdown m_whisper;
    float m_whisperSide = 1;
};

} // namespace recreo::heavenless
