#pragma once

namespace recreo {

class Audio;
class Backups;
class Navigator;
class Settings;
class Storage;

/// What the arcade lends to every screen. Copy it freely: all of it outlives them.
struct Services {
    Storage &storage;
    Settings &settings;
    Audio &audio;
    Navigator &navigator;
    Backups &backups;
};

} // namespace recreo
