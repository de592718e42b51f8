#pragma once

#include "model/candy/levels/files/Pack.h"

namespace recreo::candy {

/// Reads valid UTF-8 one level at a time. Unlike QJsonDocument, it notices a repeated key, can be stopped,
/// and never holds the whole file as a tree.
PackReading parsePack(const QByteArray &text, const ProgressReport &progress);

/// A fault with the line and column of a byte of `text`, and the words that lead up to it.
PackFault faultAt(PackFault::Problem problem, const QByteArray &text, qsizetype offset);

} // namespace recreo::candy
