#pragma once

#include "model/arcade/text/Translator.h"
#include "model/trainer/rules/Deadlock.h"

namespace recreo::trainer {

QString nameOf(Element element, const Translator &translator);

/// The first dozen by name, and how many others.
QString listMembers(const Deadlock &deadlock, const Translator &translator);
/// One sentence: where, who, and the victim.
QString describe(const Deadlock &deadlock, const Translator &translator);
/// "Ada holds Ascuin and waits for Gotil."
QString explainWait(const VisitorState &waiter, const Deadlock &deadlock, const Translator &translator);

/// What a score is made of: "level 30", then "−20: Electric has no effect on Ground".
QStringList scoreTerms(const Creature &own, const Creature &other, const Translator &translator);
/// Who wins and why.
QString explainResult(const Bout &bout, const Translator &translator);
/// Each side's score, then the result.
QStringList explain(const Bout &bout, const Translator &translator);

} // namespace recreo::trainer
