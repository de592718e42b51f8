#include "view/arcade/sound/ArcadeSounds.h"

namespace recreo::sounds {

Sound click()
{
    return {{.hertz = 620, .glide = 1.4F, .seconds = 0.07F}};
}

Sound confirm()
{
    return jingle(900, {.waveform = Waveform::Triangle, .seconds = 0.25F}, "G4 C5 E5");
}

Sound refuse()
{
    return jingle(640, {.waveform = Waveform::Square, .seconds = 0.14F, .lowPassHertz = 700}, "D3 Bb2");
}

Tune lobbyTune()
{
    return {184,
            {{{.seconds = 0.9F, .volume = 0.26F},
              "A4 . C5 E5 - . D5 C5 | D5 - - A4 . . F4 G4 | A4 . Bb4 D5 - . C5 Bb4 | G4 - - - . . . . |"
              "A4 . C5 F5 - . E5 C5 | D5 - - F5 . . A5 G5 | F5 . D5 Bb4 - . C5 E5 | F5 - - - . . . ."},
             {{.waveform = Waveform::Triangle, .volume = 0.07F, .envelope = Envelope::Swell, .pan = -0.3F},
              "F3+A3+E4 - - - - - - - | F3+A3+D4 - - - - - - - | F3+Bb3+D4 - - - - - - - | G3+C4+E4 - - - - - - -"},
             {{.waveform = Waveform::Triangle, .seconds = 0.7F},
              "F2 . . C3 F2 . . . | D2 . . A2 D2 . . . | Bb2 . . F2 Bb2 . . . | C2 . . G2 C3 . . ."}}};
}

} // namespace recreo::sounds
