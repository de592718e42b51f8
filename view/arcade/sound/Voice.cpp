#include "view/arcade/sound/Voice.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace recreo {

Voice::Voice(const Tone &tone)
    : m_tone(tone),
      m_age(-int(tone.delaySeconds * sampleRate)),
      m_length(std::max(1, int(tone.seconds * sampleRate))),
      m_phaseStep(tone.hertz / sampleRate),
      m_glideStep(std::pow(tone.glide, 1 / float(m_length))),
      m_smoothing(tone.lowPassHertz > 0 ? 1 - std::exp(-2 * std::numbers::pi_v<float> * tone.lowPassHertz / sampleRate)
                                        : 1)
{
}

void Voice::addTo(std::span<AudioFrame> frames, float gain)
{
    const int waiting = std::clamp(-m_age, 0, int(frames.size()));
    m_age += waiting;
    const float left = gain * std::min(1.0F, 1 - m_tone.pan);
    const float right = gain * std::min(1.0F, 1 + m_tone.pan);
    for (AudioFrame &frame : frames.subspan(waiting)) {
        if (isOver())
            break;
        m_filtered += (wave() - m_filtered) * m_smoothing;
        const float sample = m_filtered * loudness() * m_tone.volume;
        frame.left += sample * left;
        frame.right += sample * right;

        m_phase += m_phaseStep;
        m_phase -= float(int(m_phase));
        m_phaseStep *= m_glideStep;
        m_tone.volume *= m_fade;
        ++m_age;
    }
    if (m_tone.volume < 1e-4F)
        m_age = m_length;
}

float Voice::wave()
{
    const float ramp = 2 * m_phase - 1;
    switch (m_tone.waveform) {
    case Waveform::Sine: {
        // Two parabolas come within 0.1% of a sine, at a fraction of its cost.
        const float rough = 4 * ramp * (1 - std::abs(ramp));
        return rough * (0.775F + 0.225F * std::abs(rough));
    }
    case Waveform::Triangle: return 2 * std::abs(ramp) - 1;
    case Waveform::Square: return ramp < 0 ? -0.5F : 0.5F; // Halved, as it sounds far louder than the others.
    case Waveform::Saw: return 0.7F * ramp;
    case Waveform::Noise: break;
    }
    return float(m_noise.uniform(-1, 1));
}

float Voice::loudness() const
{
    constexpr float attackFrames = 0.004F * sampleRate; // Any quicker clicks.
    const float attack = std::min(1.0F, float(m_age) / attackFrames);
    const float left = 1 - float(m_age) / float(m_length);
    switch (m_tone.envelope) {
    case Envelope::Pluck: return attack * left * left * left;
    case Envelope::Hold: return attack * std::min(1.0F, 5 * left);
    case Envelope::Swell: break;
    }
    return 4 * left * (1 - left);
}

} // namespace recreo
