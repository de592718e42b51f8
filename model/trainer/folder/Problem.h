#pragma once

#include "model/arcade/text/Translator.h"

#include <QStringList>

#include <vector>

namespace recreo::trainer {

/// Something wrong in a Pokedex folder. Each kind lists its details.
struct Problem {
    enum class Severity { Warning, Error };

    enum class Kind {
        // Errors.
        NotAPokedex,
        NoSuchMap,     ///< name
        NoSuchTrainer, ///< name
        Unreadable,    ///< the system's words
        TooLarge,      ///< limit in MiB
        NotText,
        NoMetadata,
        MissingKey,        ///< key
        ConflictingKey,    ///< key, the other line
        BadNumber,         ///< key, value, lowest, highest
        BadAlgorithm,      ///< value
        BadCharacter,      ///< key, value
        BadList,           ///< key
        BadPosition,       ///< value
        TooManyNests,      ///< limit
        NestOutside,       ///< nest, position
        SharedCell,        ///< nest, nest, position
        SharedIdentifier,  ///< nest, nest, identifier
        FaultyMap,         ///< map
        MissingObjectives, ///< map
        UnknownObjective,  ///< identifier, map
        FaultyObjective,   ///< identifier, map
        RepeatedObjective, ///< identifier
        TooFewCreatures,   ///< species, map, wanted, existing
        // Warnings.
        NestsTooClose, ///< nest, position, nest, position
        IgnoredLine,
        IgnoredFile,
        SeveralMetadata,
        UnknownType,      ///< value
        EmptyNest,        ///< nest
        NoMedal,          ///< expected name
        OddMedal,         ///< expected name
        SharedEndpoint,   ///< map, endpoint
        OtherName,        ///< value, folder
        SharedSymbol,     ///< symbol, trainer
        UnusedObjectives, ///< map
        NoTrainers,
    };

    Kind kind = Kind::NotAPokedex;
    /// From the top of the Pokedex.
    QString file = {};
    /// From 1, or 0 for the file as a whole.
    int line = 0;
    QStringList details = {};
};

using Problems = std::vector<Problem>;

/// Course folders often break the rule on the spacing of nests, so only a strict check holds them to it.
enum class Strictness { Lenient, Strict };

Problem::Severity severityOf(const Problem &problem, Strictness strictness = Strictness::Lenient);
int errorCount(const Problems &problems, Strictness strictness = Strictness::Lenient);

/// "Mapas/Cove/metadata:3"
QString placeOf(const Problem &problem);
QString describe(const Problem &problem, const Translator &translator);

} // namespace recreo::trainer
