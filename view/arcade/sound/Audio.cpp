#include "view/arcade/sound/Audio.h"

#include "model/arcade/Settings.h"

#include <QTimer>

#include <SDL.h>

using namespace std::chrono_literals;

namespace recreo {

Audio::Audio(const Settings &settings) : m_settings(settings)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    connect(&settings, &Settings::changed, this, &Audio::applyVolumes);
    applyVolumes();
    QTimer::singleShot(250ms, this, &Audio::openDevice); // Finding a device is slow, so the first paint goes first.
}

Audio::~Audio()
{
    if (m_device != 0) {
        SDL_CloseAudioDevice(m_device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

void Audio::play(const Sound &sound, Variation variation)
{
    if (m_device == 0 || m_settings.values().effectsVolume == 0)
        return;
    const std::scoped_lock lock(m_mutex);
    m_mixer.play(sound, variation);
}

void Audio::setMusic(TuneSource tune)
{
    if (std::exchange(m_tune, tune) == tune)
        return;
    Arrangement music = tune ? arrange(tune()) : Arrangement();
    const std::scoped_lock lock(m_mutex);
    m_mixer.loop(std::move(music));
}

void Audio::openDevice()
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return;
    SDL_AudioSpec format{};
    format.freq = sampleRate;
    format.format = AUDIO_F32SYS;
    format.channels = 2;
    format.samples = 1024;
    format.userdata = this;
    format.callback = [](void *self, Uint8 *bytes, int size) {
        auto &audio = *static_cast<Audio *>(self);
        const std::scoped_lock lock(audio.m_mutex);
        audio.m_mixer.render({reinterpret_cast<AudioFrame *>(bytes), size / sizeof(AudioFrame)});
    };
    m_device = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    if (m_device != 0)
        SDL_PauseAudioDevice(m_device, 0);
    else
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Audio::applyVolumes()
{
    // Ears hear ratios, so a squared slider feels even.
    const auto gain = [](int volume) { return float(volume * volume) / (Settings::maxVolume * Settings::maxVolume); };
    const std::scoped_lock lock(m_mutex);
    m_mixer.setGains(gain(m_settings.values().musicVolume), gain(m_settings.values().effectsVolume));
}

} // namespace recreo
