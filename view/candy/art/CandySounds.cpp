#include "view/candy/art/CandySounds.h"

#include <algorithm>
#include <array>

namespace recreo::candy::sounds {
namespace {

constexpr Tone bell{.seconds = 0.6F, .volume = 0.28F};
constexpr Tone brass{
    .waveform = Waveform::Saw, .seconds = 0.1F, .volume = 0.2F, .envelope = Envelope::Hold, .lowPassHertz = 1600};

} // namespace

Sound swap()
{
    return {{.waveform = Waveform::Triangle, .hertz = 330, .glide = 1.7F, .seconds = 0.11F, .volume = 0.22F}};
}

Sound pop(int wave, bool isBig)
{
    // The tune's own pentatonic scale, so that any cascade fits it.
    static constexpr std::array notes{392.0F, 440.0F, 523.3F, 587.3F, 659.3F, 784.0F, 880.0F, 1046.5F};
    const float hertz = notes.at(std::min<std::size_t>(wave, notes.size() - 1));
    Sound sound{{.hertz = hertz * 0.6F, .glide = 2.4F, .seconds = 0.07F, .volume = 0.35F},
                {.waveform = Waveform::Noise, .seconds = 0.07F, .volume = 0.2F, .lowPassHertz = 3500},
                {.hertz = hertz * 2, .delaySeconds = 0.03F, .seconds = 0.4F, .volume = 0.2F}};
    if (isBig) {
        sound.push_back({.hertz = 150, .glide = 0.35F, .seconds = 0.35F, .volume = 0.5F});
        sound.push_back({.hertz = hertz * 3, .delaySeconds = 0.09F, .seconds = 0.5F, .volume = 0.14F});
    }
    return sound;
}

Sound objective()
{
    return jingle(760, bell, "E5 G5 C6 E6");
}

Sound shuffle()
{
    return jingle(900, {.waveform = Waveform::Noise, .seconds = 0.09F, .lowPassHertz = 2200}, "x x x x x x x x x x");
}

Sound passed()
{
    return jingle(520, bell, "C5 E5 G5 A5 . G5 C6+E5+G4 - - - - - - -");
}

Sound failed()
{
    return jingle(260, {.waveform = Waveform::Triangle, .seconds = 0.4F}, "G4 E4 D4 A3 - - -");
}

Sound fanfare()
{
    return jingle(480, brass, "C4 E4 G4 C5+E4 - . A4 C5 D5+F4 - . B4 D5 E5+G4+C4 - - - - - - -");
}

Tune tune()
{
    return {208,
            {{{.seconds = 0.7F, .volume = 0.24F, .pan = 0.15F},
              "E5 . G5 . A5 G5 | E5 . C5 . D5 E5 | F5 . A5 . G5 F5 | D5 - - . . . |"
              "E5 . G5 . C6 B5 | A5 . E5 . G5 A5 | F5 . D5 . E5 D5 | C5 - - . . . |"
              ". . C5 E5 D5 C5 | A4 - - . C5 E5 | D5 . F5 . A5 . | G5 - - . . . |"
              ". . G5 E5 D5 C5 | E5 - - . A4 C5 | D5 . A4 . B4 D5 | C5 - - . . ."},
             {{.waveform = Waveform::Triangle, .seconds = 0.35F, .volume = 0.09F, .pan = -0.3F},
              ". . E4+G4 . E4+G4 . | . . E4+A4 . E4+A4 . | . . F4+A4 . F4+A4 . | . . D4+G4 . D4+G4 . |"
              ". . E4+G4 . E4+G4 . | . . E4+A4 . E4+A4 . | . . F4+A4 . F4+G4 . | . . E4+G4 . E4+G4 ."},
             {{.waveform = Waveform::Triangle, .seconds = 0.9F},
              "C3 . . . . . | A2 . . . . . | D3 . . . . . | G2 . . . B2 . |"
              "C3 . . . . . | A2 . . . . . | D3 . . . G2 . | C3 . . . G2 ."}}};
}

} // namespace recreo::candy::sounds
