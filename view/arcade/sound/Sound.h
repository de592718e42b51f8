#pragma once

#include <QString>

#include <vector>

namespace recreo {

enum class Waveform { Sine, Triangle, Square, Saw, Noise };

enum class Envelope {
    /// Dies away from its peak, like a bell.
    Pluck,
    /// Stays at its peak until near the end, like an organ.
    Hold,
    /// Rises and falls evenly, like a breath.
    Swell,
};

/// One synthesized note or noise.
struct Tone {
    Waveform waveform = Waveform::Sine;
    float hertz = 440;
    /// The pitch at the end, as a multiple of `hertz`.
    float glide = 1;
    float delaySeconds = 0;
    float seconds = 0.2F;
    /// From 0 to 1. Effects are about 0.3, and a tune's tracks about 0.15.
    float volume = 0.3F;
    Envelope envelope = Envelope::Pluck;
    /// Softens all above this pitch. Zero leaves the waveform raw.
    float lowPassHertz = 0;
    /// From -1, left, to 1.
    float pan = 0;
};

using Sound = std::vector<Tone>;

/// How one playing of a sound differs from it.
struct Variation {
    float pitch = 1;
    float volume = 1;
    float pan = 0;
};

/// One instrument's part. `steps` are parted by spaces: "C4", "F#3" or "Bb2" starts a note, "C4+E4" a chord,
/// "x" the instrument's own pitch, "-" holds and "." rests. "|" only marks bars for the reader.
/// A note lasts its steps, or the instrument's `seconds` if that is longer.
struct Track {
    Tone instrument;
    QString steps;
};

/// Tracks played together. Shorter ones repeat until the longest ends.
struct Tune {
    float stepsPerMinute = 240;
    std::vector<Track> tracks;
};

/// A tune's tones, in order of time, and its length.
struct Arrangement {
    Sound tones;
    float seconds = 0;
};

Arrangement arrange(const Tune &tune);

/// A few notes on one instrument, as an effect.
Sound jingle(float stepsPerMinute, const Tone &instrument, const QString &steps);

} // namespace recreo
