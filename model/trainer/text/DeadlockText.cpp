#include "model/trainer/text/DeadlockText.h"

#include <array>
#include <functional>
#include <ranges>

using namespace Qt::StringLiterals;

namespace recreo::trainer {
namespace {

template <typename Items, typename NameOf = std::identity>
QString shortList(const Items &items, const Translator &translator, NameOf nameOfItem = {})
{
    constexpr int longest = 12;
    QStringList names;
    for (const auto &item : items | std::views::take(longest))
        names << std::invoke(nameOfItem, item);
    if (const int others = int(items.size()) - longest; others > 0)
        names << translator.translate("Trainer", "%n other(s)", nullptr, others);
    return translator.locale().createSeparatedList(names);
}

} // namespace

QString nameOf(Element element, const Translator &translator)
{
    static constexpr std::array<const char *, elementCount> names{
        QT_TRANSLATE_NOOP("Element", "Normal"),   QT_TRANSLATE_NOOP("Element", "Fire"),
        QT_TRANSLATE_NOOP("Element", "Water"),    QT_TRANSLATE_NOOP("Element", "Electric"),
        QT_TRANSLATE_NOOP("Element", "Grass"),    QT_TRANSLATE_NOOP("Element", "Ice"),
        QT_TRANSLATE_NOOP("Element", "Fighting"), QT_TRANSLATE_NOOP("Element", "Poison"),
        QT_TRANSLATE_NOOP("Element", "Ground"),   QT_TRANSLATE_NOOP("Element", "Flying"),
        QT_TRANSLATE_NOOP("Element", "Psychic"),  QT_TRANSLATE_NOOP("Element", "Bug"),
        QT_TRANSLATE_NOOP("Element", "Rock"),     QT_TRANSLATE_NOOP("Element", "Ghost"),
        QT_TRANSLATE_NOOP("Element", "Dragon"),   QT_TRANSLATE_NOOP("Element", "Dark"),
        QT_TRANSLATE_NOOP("Element", "Steel"),    QT_TRANSLATE_NOOP("Element", "Fairy"),
    };
    return translator.translate("Element", names[int(element)]);
}

QString listMembers(const Deadlock &deadlock, const Translator &translator)
{
    return shortList(deadlock.members, translator, &VisitorState::name);
}

QString describe(const Deadlock &deadlock, const Translator &translator)
{
    const QString members = listMembers(deadlock, translator);
    if (!deadlock.victim()) {
        return translator.translate("Trainer", "Deadlock on %1 between %2. Battles are off, so they stay blocked.")
            .arg(deadlock.map, members);
    }
    return translator.translate("Trainer", "Deadlock on %1 between %2. The victim is %3.")
        .arg(deadlock.map, members, deadlock.victim()->name);
}

QString explainWait(const VisitorState &waiter, const Deadlock &deadlock, const Translator &translator)
{
    const QString &wanted = deadlock.nests[*waiter.nest].species;
    QStringList held;
    for (const Holding &holding : waiter.held)
        held << deadlock.nests[holding.nest].species;
    held.removeDuplicates();
    if (held.isEmpty())
        return translator.translate("Trainer", "%1 waits for %2.").arg(waiter.name, wanted);
    return translator.translate("Trainer", "%1 holds %2 and waits for %3.")
        .arg(waiter.name, shortList(held, translator), wanted);
}

QStringList scoreTerms(const Creature &own, const Creature &other, const Translator &translator)
{
    const Translator &t = translator;
    const QString level = t.translate("Trainer", "level %1").arg(own.level);
    const QString attacker = nameOf(own.typing.first, t);
    QStringList terms{level};
    for (const std::optional<Element> &element : {std::optional(other.typing.first), other.typing.second}) {
        if (!element)
            continue;
        const auto term = [&](const QString &text, int points) {
            return text.arg(QString::number(std::abs(points)), attacker, nameOf(*element, t));
        };
        switch (effectOf(own.typing.first, *element)) {
        case Effect::Immune:
            return {level, term(t.translate("Trainer", "−%1: %2 has no effect on %3"), immunityFactor)};
        case Effect::Strong: terms << term(t.translate("Trainer", "+%1: %2 is strong against %3"), typeBonus); break;
        case Effect::Weak: terms << term(t.translate("Trainer", "−%1: %2 is weak against %3"), typeBonus); break;
        case Effect::Neutral: terms << term(t.translate("Trainer", "+%1: %2 is neutral against %3"), 0); break;
        }
    }
    return terms;
}

QString explainResult(const Bout &bout, const Translator &translator)
{
    QString text = translator.translate("Trainer", "%1 beats %2.");
    if (bout.firstScore() == bout.secondScore()) {
        text = bout.first.creature.level == bout.second.creature.level
                   ? translator.translate("Trainer", "%1 beats %2: a full tie goes to the first fighter.")
                   : translator.translate("Trainer", "%1 beats %2: a tie goes to the higher level.");
    }
    return text.arg(bout.winner().trainer, bout.loser().trainer);
}

QStringList explain(const Bout &bout, const Translator &translator)
{
    const auto side = [&](const Fighter &own, const Fighter &other, int score) {
        return translator.translate("Trainer", "%1 fights with %2 and scores %3 (%4).")
            .arg(own.trainer, own.creature.species, QString::number(score),
                 scoreTerms(own.creature, other.creature, translator).join("; "_L1));
    };
    return {side(bout.first, bout.second, bout.firstScore()), side(bout.second, bout.first, bout.secondScore()),
            explainResult(bout, translator)};
}

} // namespace recreo::trainer
