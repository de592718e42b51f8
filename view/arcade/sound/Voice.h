#pragma once

#include "model/arcade/Random.h"
#include "view/arcade/sound/Sound.h"

#include <span>

namespace recreo {

inline constexpr int sampleRate = 44100;

struct AudioFrame {
    float left = 0;
    float right = 0;
};

/// A tone as it sounds.
class Voice {
public:
    explicit Voice(const Tone &tone);

    bool isOver() const { return m_age >= m_length; }
    /// Adds its next stretch to `frames`.
    void addTo(std::span<AudioFrame> frames, float gain);
    /// Ends it soon, without a click.
    void release() { m_fade = 0.9995F; }

private:
    float wave();
    float loudness() const;

    Tone m_tone;
    /// In frames. The age is negative during the tone's delay.
    int m_age;
    int m_length;
    float m_phase = 0;
    float m_phaseStep;
    float m_glideStep;
    float m_smoothing;
    float m_filtered = 0;
    float m_fade = 1;
    Random m_noise;
};

} // namespace recreo
