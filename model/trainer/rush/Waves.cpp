#include "model/trainer/rush/Waves.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace recreo::trainer {
namespace {

struct Range {
    int lowest;
    int highest;
};

struct Recipe {
    int trainers;
    int nests;
    /// How many of the nests have a second creature.
    int pairs;
    Range wants;
    Range patience;
};

/// The last serves for every later wave.
constexpr std::array<Recipe, 12> recipes{{
    {2, 2, 0, {2, 2}, {4, 4}},
    {3, 3, 0, {2, 2}, {5, 5}},
    {3, 4, 0, {2, 3}, {4, 5}},
    {3, 4, 0, {3, 3}, {3, 5}},
    {4, 4, 1, {2, 3}, {4, 6}},
    {4, 5, 1, {3, 3}, {4, 6}},
    {4, 5, 1, {3, 4}, {4, 6}},
    {5, 5, 2, {2, 3}, {4, 7}},
    {5, 6, 2, {3, 3}, {4, 7}},
    {5, 6, 2, {3, 4}, {4, 7}},
    {largestWave, 6, 3, {3, 3}, {5, 8}},
    {largestWave, 6, 3, {3, 4}, {4, 8}},
}};

/// From this wave on, neither does it do to finish one trainer at a time, and to serve others only at the last moment.
constexpr int firstSubtleWave = 6;

struct Breed {
    const char *id;
    const char *species;
    Element element;
};

/// Those of the sample. Neighbors live on different terrains, since each wave starts one further along.
constexpr std::array<Breed, 8> breeds{{
    {"B", "Brotin", Element::Grass},
    {"G", "Gotil", Element::Water},
    {"C", "Chispel", Element::Electric},
    {"A", "Ascuin", Element::Fire},
    {"L", "Lucerin", Element::Fairy},
    {"E", "Escarchin", Element::Ice},
    {"R", "Guijarro", Element::Rock},
    {"P", "Plumon", Element::Flying},
}};

constexpr std::array names{"Ines", "Leo", "Mora", "Olga", "Teo", "Nora", "Bruno", "Carla", "Dario", "Elena"};
/// A nest is on one of these cells, or a step to its right or below it.
constexpr std::array<Position, 6> sites{{{10, 7}, {2, 6}, {8, 2}, {6, 7}, {4, 3}, {11, 3}}};

/// `count` different numbers below `bound`.
std::vector<int> drawDistinct(int count, int bound, Random &random)
{
    std::vector<int> numbers(bound);
    std::iota(numbers.begin(), numbers.end(), 0);
    for (int index = 0; index < count; ++index)
        std::swap(numbers[index], numbers[random.between(index, bound - 1)]);
    numbers.resize(count);
    return numbers;
}

Puzzle drawPuzzle(const Recipe &recipe, Random &random)
{
    Puzzle puzzle{std::vector(recipe.nests, 1), {}};
    for (const int nest : drawDistinct(recipe.pairs, recipe.nests, random))
        ++puzzle.stock[nest];
    for (int trainer = 0; trainer < recipe.trainers; ++trainer) {
        const int wants = random.between(recipe.wants.lowest, recipe.wants.highest);
        puzzle.contenders.push_back({drawDistinct(wants, recipe.nests, random),
                                     random.between(recipe.patience.lowest, recipe.patience.highest)});
    }
    return puzzle;
}

int leastPatient(const Outlook &outlook)
{
    return outlook.ready().front();
}

int furthestAlong(const Outlook &outlook)
{
    const Outlook::Indices ready = outlook.ready();
    if (outlook.patienceOf(ready.front()) == 1)
        return ready.front();
    return std::ranges::max(ready, {}, [&](int trainer) { return outlook.caughtBy(trainer); });
}

bool isClearedBy(int (*habit)(const Outlook &), const Puzzle &puzzle)
{
    Outlook outlook(puzzle);
    while (!outlook.ready().empty() && outlook.starved().empty())
        outlook.giveTurn(habit(outlook));
    return outlook.isEmpty();
}

} // namespace

Puzzle dealPuzzle(int wave, Random &random)
{
    for (;;) {
        Puzzle puzzle = drawPuzzle(recipes[std::min<std::size_t>(wave, recipes.size()) - 1], random);
        const bool isDull =
            isClearedBy(leastPatient, puzzle) || (wave >= firstSubtleWave && isClearedBy(furthestAlong, puzzle));
        if (!isDull && Outlook(puzzle).safeTurn())
            return puzzle;
    }
}

Pokedex stagePuzzle(const Puzzle &puzzle, int wave, Random &random)
{
    constexpr Range levels{5, 40};
    MapPlan map{.name = QString::number(wave), .settings = {.quantum = maxQuantum}, .schedulesItself = false};
    const int nests = int(puzzle.stock.size());
    for (const int site : drawDistinct(nests, nests, random)) {
        const int index = int(map.nests.size());
        const Breed &breed = breeds[(wave - 1 + index) % breeds.size()];
        const Position position{sites[site].x + random.below(2), sites[site].y + random.below(2)};
        NestPlan nest{QLatin1StringView(breed.id), QLatin1StringView(breed.species), position, {breed.element}};
        while (std::ssize(nest.creatures) < puzzle.stock[index])
            nest.creatures.push_back({nest.species, random.between(levels.lowest, levels.highest), nest.typing});
        map.nests.push_back(std::move(nest));
    }

    Pokedex pokedex{.maps = {map}};
    for (const int name : drawDistinct(int(puzzle.contenders.size()), int(names.size()), random)) {
        Leg leg{map.name};
        for (const int nest : puzzle.contenders[pokedex.trainers.size()].wants)
            leg.objectives << map.nests[nest].id;
        pokedex.trainers.push_back(
            {QLatin1StringView(names[name]), QString::number(pokedex.trainers.size() + 1), 0, {leg}});
    }
    return pokedex;
}

} // namespace recreo::trainer
