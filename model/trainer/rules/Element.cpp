#include "model/trainer/rules/Element.h"

#include "model/arcade/text/Names.h"

#include <QHash>
#include <QRegularExpression>

#include <array>
#include <string_view>

using namespace Qt::StringLiterals;

namespace recreo::trainer {
namespace {

struct ChartRow {
    /// The effect on each defender, in the order of Element: + strong, - weak, 0 immune.
    std::string_view effects;
    /// In English, then in the Spanish of each region.
    std::string_view names;
};

constexpr std::array<ChartRow, elementCount> chart{{
    {"............-0..-.", "normal"},
    {".--.++.....+-.-.+.", "fire fuego"},
    {".+-.-...+...+.-...", "water agua"},
    {"..+--...0+....-...", "electric electrico electricidad"},
    {".-+.-..-+-.-+.-.-.", "grass planta hierba"},
    {".--.+-..++....+.-.", "ice hielo"},
    {"+....+.-.---+0.++-", "fighting lucha pelea luchador fight"},
    {"....+..--...--..0+", "poison veneno venenoso"},
    {".+.+-..+.0.-+...+.", "ground tierra"},
    {"...-+.+....+-...-.", "flying volador vuelo"},
    {"......++..-....0-.", "psychic psiquico"},
    {".-..+.--.-+..-.+--", "bug bicho insecto"},
    {".+...+-.-+.+....-.", "rock roca piedra"},
    {"0.........+..+.-..", "ghost fantasma"},
    {"..............+.-0", "dragon"},
    {"......-...+..+.-.-", "dark siniestro oscuro oscuridad"},
    {".---.+......+...-+", "steel acero metal"},
    {".-....+-......++-.", "fairy hada"},
}};

QHash<QString, Element> elementsByName()
{
    QHash<QString, Element> elements;
    for (int index = 0; index < elementCount; ++index) {
        for (const QString &name : QString::fromLatin1(QByteArrayView(chart[index].names)).split(u' '))
            elements.insert(name, Element(index));
    }
    return elements;
}

} // namespace

Effect effectOf(Element attacker, Element defender)
{
    switch (chart[int(attacker)].effects[int(defender)]) {
    case '+': return Effect::Strong;
    case '-': return Effect::Weak;
    case '0': return Effect::Immune;
    default: return Effect::Neutral;
    }
}

QString keyOf(Element element)
{
    const std::string_view names = chart[int(element)].names;
    return QString::fromLatin1(QByteArrayView(names.substr(0, names.find(' '))));
}

std::optional<Element> elementNamed(const QString &name)
{
    static const QHash<QString, Element> elements = elementsByName();
    const auto found = elements.find(searchKey(name));
    return found == elements.end() ? std::nullopt : std::optional(*found);
}

std::optional<Typing> typingNamed(const QString &names)
{
    static const QRegularExpression separator(uR"([\s/,;+-]+)"_s);
    const QStringList parts = names.split(separator, Qt::SkipEmptyParts);
    const auto first = elementNamed(parts.value(0));
    const auto second = elementNamed(parts.value(1));
    if (!first || parts.size() != (second ? 2 : 1))
        return std::nullopt;
    return Typing{*first, second == first ? std::nullopt : second};
}

} // namespace recreo::trainer
