#include "model/candy/levels/search/LevelCatalog.h"

#include "model/arcade/text/Names.h"
#include "model/candy/levels/store/LevelRepository.h"

#include <algorithm>
#include <bit>

namespace recreo::candy {

Pack packOf(const std::vector<ListedLevel> &levels)
{
    Pack pack;
    pack.reserve(levels.size());
    for (const ListedLevel &listed : levels)
        pack.push_back({listed.stored->level, listed.stored->onPath});
    return pack;
}

LevelCatalog::LevelCatalog() : m_contents(std::make_shared<Contents>()) {}

LevelCatalog LevelCatalog::refreshed(Database &database) const
{
    // The totals are read first, so a write that slips in between is at worst read twice.
    const LevelRepository levels(database);
    const StoreTotals totals = levels.totals();
    if (totals.lastChange == lastChange())
        return *this;

    auto contents = std::make_shared<Contents>();
    contents->lastChange = totals.lastChange;
    if (size() == 0 || lastChange() < totals.lastPurgedChange || lastChange() > totals.lastChange) {
        std::vector<StoredLevel> all = levels.all();
        contents->append(all);
    } else {
        contents->merge(*m_contents, levels.changedSince(lastChange()));
    }
    LevelCatalog catalog;
    catalog.m_contents = std::move(contents);
    return catalog;
}

LevelMatches LevelCatalog::search(const QString &filter, LevelScope scope) const
{
    const QByteArray needle = searchKey(tidyName(filter)).toUtf8();
    LevelMatches matches;
    matches.m_catalog = *this;
    matches.m_masks.reserve(m_contents->shelves.size());
    for (const Shelf &shelf : m_contents->shelves) {
        NameIndex::Mask mask = shelf.block->names.containing(needle);
        if (scope == LevelScope::OffPath)
            mask &= ~shelf.block->onPath;
        matches.m_masks.push_back(mask);
        matches.m_size += std::popcount(mask);
    }
    return matches;
}

ListedLevel LevelCatalog::Shelf::at(int slot) const
{
    const NameIndex::Mask upToHere = block->onPath << (NameIndex::capacity - 1 - slot);
    const bool isOnPath = (block->onPath >> slot & 1) != 0;
    return {&block->levels[slot], isOnPath ? placesBefore + std::popcount(upToHere) : 0, levelsBefore + slot};
}

void LevelCatalog::Contents::append(std::shared_ptr<const Block> block)
{
    const Block &added = *block;
    shelves.push_back({std::move(block), size, pathLength});
    size += int(added.levels.size());
    pathLength += std::popcount(added.onPath);
}

void LevelCatalog::Contents::append(std::span<StoredLevel> levels)
{
    // Blocks of even size, so that adding to a full one does not leave a level alone in the next.
    for (auto blocks = (levels.size() + NameIndex::capacity - 1) / NameIndex::capacity; blocks > 0; --blocks) {
        const auto taken = levels.first(levels.size() / blocks);
        levels = levels.subspan(taken.size());
        std::vector<QByteArray> keys;
        NameIndex::Mask onPath = 0;
        for (const StoredLevel &stored : taken) {
            onPath |= NameIndex::Mask(stored.onPath) << keys.size();
            keys.push_back(searchKey(stored.level.name).toUtf8());
        }
        std::vector<StoredLevel> own(std::make_move_iterator(taken.begin()), std::make_move_iterator(taken.end()));
        append(std::make_shared<Block>(Block{std::move(own), NameIndex(keys), onPath}));
    }
}

void LevelCatalog::Contents::merge(const Contents &old, std::vector<StoredLevel> changes)
{
    std::vector<LevelId> changedIds;
    std::ranges::transform(changes, std::back_inserter(changedIds), &StoredLevel::id);
    std::ranges::sort(changedIds);
    const auto isStale = [&](const StoredLevel &stored) { return std::ranges::binary_search(changedIds, stored.id); };
    std::erase_if(changes, [](const StoredLevel &stored) { return stored.isDeleted; });

    auto arrival = changes.begin();
    const auto arrivesBy = [&](const StoredLevel &stored) {
        return arrival != changes.end() && arrival->position <= stored.position;
    };
    std::vector<StoredLevel> loose; // Taken out of blocks that changed, and not yet in new ones.
    for (const Shelf &shelf : old.shelves) {
        const std::vector<StoredLevel> &levels = shelf.block->levels;
        const bool needsCompany = !loose.empty() && loose.size() < NameIndex::capacity / 2;
        if (!needsCompany && !arrivesBy(levels.back()) && std::ranges::none_of(levels, isStale)) {
            append(loose);
            loose.clear();
            append(shelf.block);
            continue;
        }
        for (const StoredLevel &stored : levels) {
            while (arrivesBy(stored))
                loose.push_back(std::move(*arrival++));
            if (!isStale(stored))
                loose.push_back(stored);
        }
    }
    if (loose.empty() && arrival != changes.end() && !shelves.empty()) { // New last levels join the last block.
        const Shelf last = std::move(shelves.back());
        shelves.pop_back();
        size = last.levelsBefore;
        pathLength = last.placesBefore;
        loose = last.block->levels;
    }
    std::move(arrival, changes.end(), std::back_inserter(loose));
    append(loose);
}

std::vector<ListedLevel> LevelMatches::page(int first, int count) const
{
    const int wanted = std::max(0, std::min(count, m_size - first));
    std::vector<ListedLevel> levels;
    levels.reserve(wanted);
    for (std::size_t block = 0; block < m_masks.size() && std::ssize(levels) < wanted; ++block) {
        NameIndex::Mask mask = m_masks[block];
        if (const int here = std::popcount(mask); first >= here) {
            first -= here;
            continue;
        }
        for (; mask != 0 && std::ssize(levels) < wanted; mask &= mask - 1) {
            if (first > 0)
                --first;
            else
                levels.push_back(m_catalog.m_contents->shelves[block].at(std::countr_zero(mask)));
        }
    }
    return levels;
}

} // namespace recreo::candy
