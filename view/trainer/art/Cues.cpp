#include "view/trainer/art/Cues.h"

using namespace Qt::StringLiterals;

namespace recreo::trainer {

std::optional<Sound> cueFor(const Journal &events)
{
    struct Cue {
        Event::Kind kind;
        Waveform waveform;
        QLatin1StringView notes;
    };
    static constexpr Cue cues[] = {
        {Event::Kind::Deadlocked, Waveform::Saw, "E3+Bb3 . E3+Bb3 -"_L1},
        {Event::Kind::Mastered, Waveform::Triangle, "C5 E5 G5 C6+E5 -"_L1},
        {Event::Kind::WonMedal, Waveform::Triangle, "G5 B5 D6"_L1},
        {Event::Kind::LostLife, Waveform::Triangle, "E4 C4"_L1},
        {Event::Kind::GainedLife, Waveform::Triangle, "C5 G5"_L1},
        {Event::Kind::Caught, Waveform::Sine, "E5 A5"_L1},
    };
    for (const Cue &cue : cues) {
        if (std::ranges::count(events, cue.kind, &Event::kind) > 0)
            return jingle(640, {.waveform = cue.waveform, .volume = 0.18F, .lowPassHertz = 2400}, cue.notes);
    }
    return std::nullopt;
}

} // namespace recreo::trainer
