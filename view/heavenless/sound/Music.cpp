#include "view/heavenless/sound/Music.h"

namespace recreo::heavenless::music {
namespace {

constexpr Tone musicBox{.seconds = 1.6F, .volume = 0.22F, .pan = 0.2F};
constexpr Tone farBell{.seconds = 2.4F, .volume = 0.14F, .pan = -0.4F};
constexpr Tone pad{.waveform = Waveform::Triangle, .volume = 0.07F, .envelope = Envelope::Swell, .pan = -0.2F};
constexpr Tone drone{.waveform = Waveform::Saw, .volume = 0.13F, .envelope = Envelope::Swell, .lowPassHertz = 240};
constexpr Tone bass{.waveform = Waveform::Saw, .seconds = 0.24F, .volume = 0.3F, .lowPassHertz = 420};
constexpr Tone lead{.waveform = Waveform::Triangle, .seconds = 0.5F, .volume = 0.2F, .pan = 0.25F};
constexpr Tone heartbeat{.hertz = 85, .glide = 0.5F, .seconds = 0.22F, .volume = 0.42F};
constexpr Tone typewriter{.waveform = Waveform::Noise, .seconds = 0.04F, .volume = 0.08F, .pan = -0.35F};

constexpr auto minorLullaby = "E5 - C5 A4 - B4 | C5 - B4 A4 - . | F5 - D5 A4 - C5 | B4 - - . . . |"
                              "E5 - C5 A4 - B4 | C5 - E5 A5 - G5 | F5 - D5 B4 - G#4 | A4 - - . . .";

} // namespace

Tune lullaby()
{
    return {132,
            {{musicBox, minorLullaby},
             {pad, "A3+E4 - - - - - | F3+C4 - - - - - | D3+A3 - - - - - | E3+G#3 - - - - - |"
                   "A3+E4 - - - - - | F3+C4 - - - - - | D3+B3 - - - - - | A2+E3 - - - - -"}}};
}

Tune lobby()
{
    return {84,
            {{farBell, "E5 . . C5 . . A4 . | . . . . . . . . | F5 . . D5 . . Bb4 . | . . . . A4 . . ."},
             {drone, "A2+E3 - - - - - - - | A2+F3 - - - - - - - | Bb2+F3 - - - - - - - | A2+E3 - - - - - - -"}}};
}

Tune office()
{
    return {200,
            {{farBell, "A4 . . . F4 . D4 . | . . . . . . . . | Bb4 . . . G4 . Eb4 . | . . . . D4 . . . |"
                       "A4 . . . F4 . D5 . | . . . . C#5 . . . | Bb4 . . . G4 . E4 . | . . . . . . . ."},
             {drone, "D2+A2 - - - - - - - - - - - - - - - | Eb2+Bb2 - - - - - - - - - - - - - - -"},
             {heartbeat, "x x . . . . . ."},
             {typewriter, ". . x . . x x . | . . . . x . . ."}}};
}

Tune suite()
{
    return {150,
            {{drone, "E2+F3 - - - - - - - | E2+Bb2 - - - - - - -"},
             {farBell, ". . . . B5 . . . | . . . . . . C6 . | . . . . B5 . . . | . . F5 . . . . ."},
             {heartbeat, "x x . ."}}};
}

Tune subBoss()
{
    return {500,
            {{lead, "A4 - - . F4 - D4 . | E4 - F4 - E4 - . . | Bb4 - - . G4 - Eb4 . | F4 - G4 - A4 - . . |"
                    "D5 - - . A4 - F4 . | G4 - A4 - F4 - . . | Eb5 - - . Bb4 - G4 . | C#5 - - - A4 - . ."},
             {bass, "D2 . D2 D3 . D2 F2 . | D2 . D2 D3 . D2 C3 . | Eb2 . Eb2 Eb3 . Eb2 G2 . | A2 . A2 E2 . A2 C#3 ."},
             {heartbeat, "x . . x . . x ."},
             {typewriter, ". x x . x x . x"}}};
}

Tune david()
{
    return {420,
            {{lead, minorLullaby},
             {bass, "A2 A2 E2 A2 A2 E2 | F2 F2 C3 F2 F2 C3 | D2 D2 A2 D2 D2 A2 | E2 E2 B2 E2 F2 G#2"},
             {drone, "A3+C4 - - - - - | A3+C4 - - - - - | A3+D4 - - - - - | G#3+D4 - - - - -"},
             {heartbeat, "x . x x . ."},
             {typewriter, ". x . . x x"}}};
}

Tune daylight()
{
    return {144,
            {{musicBox, "E5 - C#5 A4 - B4 | C#5 - B4 A4 - . | F#5 - D5 A4 - C#5 | B4 - - . . . |"
                        "E5 - C#5 A4 - B4 | C#5 - E5 A5 - G#5 | F#5 - D5 B4 - G#4 | A4 - - . . ."},
             {pad, "A3+E4 - - - - - | F#3+C#4 - - - - - | D3+A3 - - - - - | E3+G#3 - - - - - |"
                   "A3+E4 - - - - - | F#3+C#4 - - - - - | D3+B3 - - - - - | A3+C#4 - - - - -"},
             {farBell, "A2 . E3 A3 . . | F#2 . C#3 F#3 . . | D3 . A3 D4 . . | E3 . B3 E4 . ."}}};
}

} // namespace recreo::heavenless::music
