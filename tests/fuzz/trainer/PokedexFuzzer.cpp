#include "model/trainer/folder/Files.h"
#include "model/trainer/simulation/Run.h"

#include <QDir>
#include <QTemporaryDir>

#include <array>
#include <utility>

namespace recreo::trainer {

/// The input is the files of a small Pokedex, parted by "|". Whatever passes the reader must run to an end.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    static constexpr std::array paths{"Mapas/M/metadata",
                                      "Mapas/M/PokeNests/A/metadata",
                                      "Mapas/M/PokeNests/A/A001.dat",
                                      "Mapas/M/PokeNests/B/metadata",
                                      "Mapas/M/PokeNests/B/B001.dat",
                                      "Entrenadores/T/metadata",
                                      "Entrenadores/U/metadata"};
    static const QTemporaryDir folder;
    // A mutation seldom touches more than one file, and writing costs more than all the rest.
    static std::array<std::optional<QByteArray>, paths.size()> written;
    const QByteArrayList files = QByteArray(data, qsizetype(size)).split('|');
    for (int index = 0; index < std::ssize(paths); ++index) {
        if (std::exchange(written[index], files.value(index)) == files.value(index))
            continue;
        QFile::remove(folder.filePath(paths[index]));
        writeNewFile(folder.filePath(paths[index]), files.value(index));
    }

    const Pokedex pokedex = readPokedex(folder.path());
    for (const Problem &problem : pokedex.problems) {
        if (problem.file.isEmpty() || describe(problem, Translator()).isEmpty())
            qFatal("A problem has no place or no words");
    }
    for (const RunReport::Trainer &trainer : runToEnd(pokedex, {}).trainers) {
        if (trainer.outcome == Outcome::Quit && trainer.record.deaths == 0)
            qFatal("A map refused a trainer that the reader had passed");
    }
    return 0;
}

} // namespace recreo::trainer
