#pragma once

#include "view/arcade/sound/Voice.h"

namespace recreo {

/// Synthesizes effects over one looping tune. render() allocates nothing, since it runs on the audio thread.
class Mixer {
public:
    Mixer();

    void play(const Sound &sound, Variation variation);
    /// An empty arrangement stops the music.
    void loop(Arrangement music);
    /// From 0 to 1.
    void setGains(float music, float effects);

    void render(std::span<AudioFrame> frames);

private:
    void startDueNotes(float seconds);

    std::vector<Voice> m_effects;
    std::vector<Voice> m_notes;
    Arrangement m_music;
    std::size_t m_nextNote = 0;
    double m_musicSeconds = 0;
    float m_musicGain = 1;
    float m_effectsGain = 1;
};

} // namespace recreo
