#include "view/trainer/art/Cues.h"

#include <array>

using namespace Qt::StringLiterals;

namespace recreo::trainer {
namespace {

Sound chime(Waveform waveform, const QString &notes, float stepsPerMinute = 640)
{
    return jingle(stepsPerMinute, {.waveform = waveform, .volume = 0.26F, .lowPassHertz = 2400}, notes);
}

} // namespace

std::optional<Sound> CuePicker::pick(const Journal &events)
{
    struct Cue {
        Event::Kind kind;
        Waveform waveform;
        QLatin1StringView notes;
    };
    // The weightiest first.
    static constexpr std::array<Cue, 8> ranking{{
        {Event::Kind::Deadlocked, Waveform::Saw, "E3+Bb3 . E3+Bb3 -"_L1},
        {Event::Kind::Quit, Waveform::Saw, "G3 E3 C#3 -"_L1},
        {Event::Kind::Mastered, Waveform::Triangle, "C5 E5 G5 C6+E5 -"_L1},
        {Event::Kind::WonMedal, Waveform::Triangle, "G5 B5 D6"_L1},
        {Event::Kind::LostLife, Waveform::Triangle, "E4 C4"_L1},
        {Event::Kind::GainedLife, Waveform::Triangle, "C5 G5"_L1},
        {Event::Kind::Caught, Waveform::Sine, "E5 A5"_L1},
        {Event::Kind::Blocked, Waveform::Sine, "A3"_L1},
    }};
    constexpr Millis restBetweenCues{250};

    const int audible = m_rest.hasExpired() ? int(ranking.size()) : m_lastRank;
    for (int rank = 0; rank < audible; ++rank) {
        if (std::ranges::count(events, ranking[rank].kind, &Event::kind) > 0) {
            m_lastRank = rank;
            m_rest.setRemainingTime(restBetweenCues);
            return chime(ranking[rank].waveform, ranking[rank].notes);
        }
    }
    return std::nullopt;
}

Sound cues::waveCleared()
{
    return chime(Waveform::Triangle, u"G4 C5 E5 G5 . E5 G5+C6 - -"_s, 520);
}

Sound cues::gameOver()
{
    return chime(Waveform::Triangle, u"E4 . D4 . C4 B3 A3+E3 - -"_s, 300);
}

/// A stroll, soft enough to think or to teach over.
Tune cues::tune()
{
    return {200,
            {{{.seconds = 0.8F, .volume = 0.26F},
              u"E5 . G5 . C5 . D5 E5 | D5 . B4 . G4 - . . | C5 . E5 . A4 . B4 C5 | A4 - F4 . C5 - . . |"
              "E5 . G5 . C6 . B5 A5 | G5 . D5 . B4 - . D5 | F5 . E5 . D5 . A4 B4 | C5 - - - . . . . |"
              ". . . . . . E4 G4 | B4 - . . . . . . | . . . . . . A4 C5 | F5 - . . . . . . |"
              ". . E5 . . . C5 . | . . D5 . . . B4 . | A4 . C5 . B4 . D5 . | C5 - - - . . . ."_s},
             {{.waveform = Waveform::Triangle, .volume = 0.08F, .pan = 0.3F},
              u". E4+G4 . E4+G4 . E4+G4 . E4+G4 | . D4+G4 . D4+G4 . D4+G4 . D4+G4 |"
              ". E4+A4 . E4+A4 . E4+A4 . E4+A4 | . F4+A4 . F4+A4 . F4+A4 . F4+A4 |"
              ". E4+G4 . E4+G4 . E4+G4 . E4+G4 | . D4+G4 . D4+G4 . D4+G4 . D4+G4 |"
              ". F4+A4 . F4+A4 . D4+G4 . D4+G4 | . E4+G4 . E4+G4 . E4+G4 . ."_s},
             {{.waveform = Waveform::Triangle, .seconds = 0.7F, .volume = 0.3F},
              u"C3 . . . G2 . . . | G2 . . . D3 . . . | A2 . . . E2 . . . | F2 . . . C3 . . . |"
              "C3 . . . G2 . . . | G2 . . . B2 . . . | F2 . . . G2 . . . | C3 . G2 . C3 . . ."_s}}};
}

} // namespace recreo::trainer
