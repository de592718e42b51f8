#include "view/arcade/sound/Mixer.h"

#include <algorithm>
#include <cmath>

namespace recreo {
namespace {

constexpr std::size_t maxVoices = 64;

void start(std::vector<Voice> &voices, const Tone &tone)
{
    if (voices.size() == maxVoices)
        voices.erase(voices.begin());
    voices.emplace_back(tone);
}

void mix(std::vector<Voice> &voices, std::span<AudioFrame> frames, float gain)
{
    for (Voice &voice : voices)
        voice.addTo(frames, gain);
    std::erase_if(voices, [](const Voice &voice) { return voice.isOver(); });
}

/// Many sounds at once get squeezed instead of clipped.
float limit(float sample)
{
    return sample / std::sqrt(1 + sample * sample);
}

} // namespace

Mixer::Mixer()
{
    m_effects.reserve(maxVoices);
    m_notes.reserve(maxVoices);
}

void Mixer::play(const Sound &sound, Variation variation)
{
    for (Tone tone : sound) {
        tone.hertz *= variation.pitch;
        tone.volume *= variation.volume;
        tone.pan = std::clamp(tone.pan + variation.pan, -1.0F, 1.0F);
        start(m_effects, tone);
    }
}

void Mixer::loop(Arrangement music)
{
    for (Voice &note : m_notes)
        note.release();
    m_music = std::move(music);
    m_nextNote = 0;
    m_musicSeconds = 0;
}

void Mixer::setGains(float music, float effects)
{
    m_musicGain = music;
    m_effectsGain = effects;
}

void Mixer::render(std::span<AudioFrame> frames)
{
    std::ranges::fill(frames, AudioFrame());
    if (m_musicGain > 0 && !m_music.tones.empty())
        startDueNotes(float(frames.size()) / sampleRate);
    if (m_notes.empty() && m_effects.empty())
        return;

    mix(m_notes, frames, m_musicGain);
    mix(m_effects, frames, m_effectsGain);
    for (AudioFrame &frame : frames)
        frame = {limit(frame.left), limit(frame.right)};
}

void Mixer::startDueNotes(float seconds)
{
    while (true) {
        Tone tone = m_music.tones[m_nextNote];
        tone.delaySeconds = std::max(0.0F, tone.delaySeconds - float(m_musicSeconds));
        if (tone.delaySeconds >= seconds)
            break;
        start(m_notes, tone);
        if (++m_nextNote == m_music.tones.size()) {
            m_nextNote = 0;
            m_musicSeconds -= m_music.seconds;
        }
    }
    m_musicSeconds += seconds;
}

} // namespace recreo
