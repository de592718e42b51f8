#include "model/trainer/rules/Species.h"

#include "model/arcade/text/Names.h"

#include <QHash>
#include <QStringList>

namespace recreo::trainer {
namespace {

QHash<QString, Typing> speciesTable()
{
    using enum Element;
    const std::initializer_list<std::pair<Typing, const char *>> groups{
        {{Bug}, "caterpie metapod pinsir"},
        {{Bug, Flying}, "butterfree scyther"},
        {{Bug, Grass}, "paras parasect"},
        {{Bug, Poison}, "weedle kakuna beedrill venonat venomoth"},
        {{Dragon}, "dratini dragonair"},
        {{Dragon, Flying}, "dragonite"},
        {{Electric}, "pikachu raichu voltorb electrode electabuzz jolteon"},
        {{Electric, Flying}, "zapdos"},
        {{Electric, Steel}, "magnemite magneton"},
        {{Fairy}, "clefairy clefable"},
        {{Fighting}, "mankey primeape machop machoke machamp hitmonlee hitmonchan"},
        {{Fire}, "charmander charmeleon vulpix ninetales growlithe arcanine ponyta rapidash magmar flareon"},
        {{Fire, Flying}, "charizard moltres"},
        {{Ghost, Poison}, "gastly haunter gengar"},
        {{Grass}, "tangela"},
        {{Grass, Poison}, "bulbasaur ivysaur venusaur oddish gloom vileplume bellsprout weepinbell victreebel"},
        {{Grass, Psychic}, "exeggcute exeggutor"},
        {{Ground}, "sandshrew sandslash diglett dugtrio cubone marowak"},
        {{Ground, Rock}, "rhyhorn rhydon"},
        {{Ice, Flying}, "articuno"},
        {{Ice, Psychic}, "jynx"},
        {{Normal}, "rattata raticate meowth persian lickitung chansey kangaskhan tauros ditto eevee porygon snorlax"},
        {{Normal, Fairy}, "jigglypuff wigglytuff"},
        {{Normal, Flying}, "pidgey pidgeotto pidgeot spearow fearow farfetchd doduo dodrio"},
        {{Poison}, "ekans arbok nidoran nidoranf nidoranm nidorina nidorino grimer muk koffing weezing"},
        {{Poison, Flying}, "zubat golbat"},
        {{Poison, Ground}, "nidoqueen nidoking"},
        {{Psychic}, "abra kadabra alakazam drowzee hypno mewtwo mew"},
        {{Psychic, Fairy}, "mrmime"},
        {{Rock, Flying}, "aerodactyl"},
        {{Rock, Ground}, "geodude graveler golem onix"},
        {{Rock, Water}, "omanyte omastar kabuto kabutops"},
        {{Water}, "squirtle wartortle blastoise psyduck golduck poliwag poliwhirl seel shellder krabby kingler"},
        {{Water}, "horsea seadra goldeen seaking staryu magikarp vaporeon"},
        {{Water, Fighting}, "poliwrath"},
        {{Water, Flying}, "gyarados"},
        {{Water, Ice}, "dewgong cloyster lapras"},
        {{Water, Poison}, "tentacool tentacruel"},
        {{Water, Psychic}, "slowpoke slowbro starmie"},
    };
    QHash<QString, Typing> table;
    for (const auto &[typing, names] : groups) {
        for (const QString &name : QString::fromLatin1(names).split(u' '))
            table.insert(name, typing);
    }
    return table;
}

} // namespace

std::optional<Typing> typingOfSpecies(const QString &species)
{
    static const QHash<QString, Typing> table = speciesTable();
    const auto found = table.find(searchKey(species).removeIf([](QChar c) { return !c.isLetter(); }));
    return found == table.end() ? std::nullopt : std::optional(*found);
}

} // namespace recreo::trainer
