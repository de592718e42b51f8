#pragma once

#include "controller/cli/Command.h"

namespace recreo::trainer {

Command mapCommand();
Command trainerCommand();

/// The whole of main() for one of them. The command is made only once its language is known.
int runProgram(int &argc, char **argv, Command (*makeCommand)());

QCommandLineOption hostOption();
/// What `--host` asks for. Throws UsageError if it is blank.
std::optional<QString> requestedHost(const Invocation &invocation);
Command::Operand pokedexOperand();

} // namespace recreo::trainer
