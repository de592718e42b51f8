#pragma once

#include <cstdio>

#include <unistd.h>

namespace recreo {

inline bool isTerminal(std::FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

} // namespace recreo
