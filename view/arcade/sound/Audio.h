#pragma once

#include "view/arcade/sound/Mixer.h"

#include <QObject>

#include <mutex>

namespace recreo {

class Settings;

/// A function, so that a tune is built only when it is wanted and can be told from the one playing.
using TuneSource = Tune (*)();

/// The speakers, through SDL. With no device it stays silent.
class Audio : public QObject {
    Q_OBJECT

public:
    explicit Audio(const Settings &settings);
    ~Audio() override;

    void play(const Sound &sound, Variation variation = {});
    /// Loops a tune, unless it is already playing. Null stops the music.
    void setMusic(TuneSource tune);

private:
    void openDevice();
    void applyVolumes();

    const Settings &m_settings;
    TuneSource m_tune = nullptr;
    std::uint32_t m_device = 0;
    std::mutex m_mutex; // Guards the mixer.
    Mixer m_mixer;
};

} // namespace recreo
