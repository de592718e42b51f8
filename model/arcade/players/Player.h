#pragma once

#include "model/arcade/text/Translator.h"

namespace recreo {

enum class PlayerId : qint64 {};

struct Player {
    static constexpr int maxNameLength = 40;

    PlayerId id{};
    QString name;

    friend bool operator==(const Player &, const Player &) = default;
};

enum class NameFault { Empty, TooLong, Taken };

/// What is wrong with a name as it was typed, other players aside.
std::optional<NameFault> checkPlayerName(const QString &typed);
QString describe(NameFault fault, const Translator &translator);

} // namespace recreo
