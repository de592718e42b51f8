#pragma once

#include <QString>

#include <optional>

namespace recreo::trainer {

/// A creature's type.
enum class Element {
    Normal,
    Fire,
    Water,
    Electric,
    Grass,
    Ice,
    Fighting,
    Poison,
    Ground,
    Flying,
    Psychic,
    Bug,
    Rock,
    Ghost,
    Dragon,
    Dark,
    Steel,
    Fairy,
};
constexpr int elementCount = int(Element::Fairy) + 1;

struct Typing {
    Element first = Element::Normal;
    std::optional<Element> second = {};

    friend bool operator==(const Typing &, const Typing &) = default;
};

enum class Effect { Neutral, Strong, Weak, Immune };

Effect effectOf(Element attacker, Element defender);

/// Its English name in lower case, as the protocol writes it.
QString keyOf(Element element);
/// Reads a Spanish or English name, whatever its case and accents.
std::optional<Element> elementNamed(const QString &name);
/// Reads one name, or two such as "Roca/Tierra".
std::optional<Typing> typingNamed(const QString &names);

} // namespace recreo::trainer
