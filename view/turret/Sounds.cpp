#include "view/turret/Sounds.h"

#include "view/arcade/sound/ArcadeSounds.h"

namespace recreo::turret {
namespace {

using enum Waveform;

Sound shotSound(Weapon weapon)
{
    if (weapon == Weapon::Pulse)
        return {
            {.waveform = Square, .hertz = 920, .glide = 0.4F, .seconds = 0.07F, .volume = 0.14F, .lowPassHertz = 2600}};
    if (weapon == Weapon::Cannon) {
        return {{.waveform = Saw, .hertz = 260, .glide = 0.3F, .seconds = 0.11F, .volume = 0.22F, .lowPassHertz = 1400},
                {.waveform = Noise, .seconds = 0.05F, .volume = 0.12F, .lowPassHertz = 3000}};
    }
    return {{.waveform = Saw,
             .hertz = 110,
             .glide = 7,
             .seconds = 0.35F,
             .envelope = Envelope::Swell,
             .lowPassHertz = 2000}};
}

Sound hitSound(const Event &event)
{
    if (event.isCritical)
        return {{.waveform = Triangle, .hertz = 1570, .glide = 1.35F, .seconds = 0.16F, .volume = 0.22F}};
    if (event.isBlunted())
        return {{.hertz = 2500, .seconds = 0.05F, .volume = 0.1F}, {.hertz = 3370, .seconds = 0.04F, .volume = 0.07F}};
    return {{.waveform = Triangle, .hertz = 340, .glide = 0.6F, .seconds = 0.05F, .volume = 0.16F}};
}

/// The longer, the deeper.
Sound blast(float seconds, float volume)
{
    const float hertz = 95 / std::sqrt(seconds);
    return {{.waveform = Noise, .seconds = seconds, .volume = volume, .lowPassHertz = 9 * hertz},
            {.hertz = hertz, .glide = 0.3F, .seconds = seconds, .volume = volume}};
}

Sound rewardSound(Reward reward)
{
    if (reward == Reward::Repair)
        return jingle(760, {.seconds = 0.4F, .volume = 0.36F}, "C5 E5 G5 C6");
    if (reward == Reward::CannonAmmo)
        return jingle(900, {.waveform = Square, .seconds = 0.12F, .volume = 0.2F, .lowPassHertz = 2400}, "A4 A4 E5 A5");
    return jingle(820, {.waveform = Triangle, .seconds = 0.45F}, "D5 A5 D6 F#6 A6");
}

const Tone kick{.hertz = 140, .glide = 0.3F, .seconds = 0.16F, .volume = 0.5F};
const Tone snare{.waveform = Noise, .seconds = 0.13F, .volume = 0.2F, .lowPassHertz = 4200};
const Tone hat{.waveform = Noise, .seconds = 0.03F, .volume = 0.07F, .pan = 0.4F};
const Tone bass{.waveform = Saw, .seconds = 0.14F, .volume = 0.36F, .lowPassHertz = 520};
const Tone lead{.waveform = Square, .seconds = 0.3F, .volume = 0.15F, .lowPassHertz = 1900, .pan = -0.2F};
const Tone sparkle{.waveform = Triangle, .seconds = 0.2F, .volume = 0.14F, .pan = 0.35F};

const char *const arpeggio = "D4 A4 D5 A4 F5 A4 D5 A4 D4 A4 D5 A4 F5 A4 E5 A4 | "
                             "D4 Bb4 D5 Bb4 F5 Bb4 D5 Bb4 D4 Bb4 D5 Bb4 F5 Bb4 G5 Bb4 | "
                             "D4 G4 D5 G4 Bb4 G4 D5 G4 D4 G4 D5 G4 Bb4 G4 E5 G4 | "
                             "E4 A4 C#5 A4 E5 A4 C#5 A4 E4 A4 C#5 A4 G5 A4 E5 A4";

} // namespace

Sound soundOf(const Event &event)
{
    switch (event.kind) {
    case Event::Kind::WaveAnnounced:
        return jingle(240, {.waveform = Saw, .glide = 1.2F, .volume = 0.11F, .lowPassHertz = 1100}, "A4 . A4");
    case Event::Kind::WeaponChosen:
        return {
            {.waveform = Triangle, .hertz = 440.0F + 150.0F * float(event.weapon), .glide = 1.5F, .seconds = 0.08F}};
    case Event::Kind::WeaponRefused: return sounds::refuse();
    case Event::Kind::NovaRecharged: return jingle(700, {.seconds = 0.3F, .volume = 0.24F}, "A5 D6");
    case Event::Kind::Fired: return shotSound(event.weapon);
    case Event::Kind::NovaBurst: return blast(1.1F, 0.6F);
    case Event::Kind::EnemyHit: return hitSound(event);
    case Event::Kind::EnemyKilled: return blast(float(specOf(event.enemy).radius) / 70, 0.22F);
    case Event::Kind::Rewarded: return rewardSound(event.reward);
    case Event::Kind::Rammed:
        return {{.waveform = Saw, .hertz = 130, .glide = 0.4F, .seconds = 0.35F, .volume = 0.5F, .lowPassHertz = 900},
                {.waveform = Noise, .seconds = 0.25F, .volume = 0.35F, .lowPassHertz = 2200}};
    case Event::Kind::Destroyed: return blast(2.2F, 0.7F);
    }
    Q_UNREACHABLE();
}

Sound heartbeat()
{
    return jingle(330, {.waveform = Triangle, .glide = 0.6F, .seconds = 0.16F, .volume = 0.5F}, "A2 F2");
}

Tune standbyTune()
{
    const Tone pad{.waveform = Saw, .volume = 0.09F, .envelope = Envelope::Swell, .lowPassHertz = 600};
    const QString bar = QStringLiteral(" - - - - - - - - - - - - - - - |");
    return {
        250,
        {{sparkle, arpeggio}, {pad, "D2+A2+F3" + bar + " Bb1+F2+D3" + bar + " G1+D2+Bb2" + bar + " A1+E2+C#3" + bar}}};
}

Tune battleTune()
{
    return {496,
            {{kick, "x . . ."},
             {snare, ". . . . x . . ."},
             {hat, ". . x ."},
             {bass, "D2 . D2 D2 . D2 D3 . D2 . D2 D2 . D2 C3 . | Bb1 . Bb1 Bb1 . Bb1 Bb2 . Bb1 . Bb1 Bb1 . Bb1 A2 . |"
                    " G1 . G1 G1 . G1 G2 . G1 . G1 G1 . G1 Bb2 . | A1 . A1 A1 . A1 A2 . A1 . A2 G2 . F2 E2 ."},
             {lead, "A4 - - D5 - - E5 - F5 - - - E5 - D5 - | F5 - - D5 - - Bb4 - - - - - . . . . |"
                    " G4 - - Bb4 - - D5 - G5 - - - F5 - D5 - | E5 - - - - - C#5 - - - - - . . . . |"
                    " A5 - - F5 - - D5 - A5 - - - G5 - F5 - | Bb5 - - F5 - - D5 - - - - - F5 - G5 - |"
                    " Bb5 - - A5 - - G5 - D5 - - - E5 - F5 - | E5 - - - A4 - - - C#5 - - - E5 - - -"}}};
}

Tune siegeTune()
{
    Tune tune = battleTune();
    tune.stepsPerMinute = 568;
    tune.tracks.push_back({sparkle, arpeggio});
    tune.tracks.push_back({hat, ". x . x . x x x"});
    return tune;
}

} // namespace recreo::turret
