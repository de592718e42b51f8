#include "model/candy/levels/search/NameIndex.h"

#include <algorithm>

namespace recreo::candy {
namespace {

/// For each byte, the column that 64 texts would give if all had that byte.
constexpr auto uniformColumns = [] {
    std::array<std::array<NameIndex::Mask, 8>, 256> columns{};
    for (int byte = 0; byte < 256; ++byte) {
        for (int bit = 0; bit < 8; ++bit)
            columns[byte][bit] = (byte >> bit & 1) != 0 ? ~NameIndex::Mask(0) : 0;
    }
    return columns;
}();

} // namespace

NameIndex::NameIndex(std::span<const QByteArray> texts)
{
    m_columns.resize(std::ranges::max(texts, {}, &QByteArray::size).size());
    Mask own = 1;
    for (const QByteArray &text : texts) {
        for (qsizetype offset = 0; offset < text.size(); ++offset) {
            const Column &pattern = uniformColumns[uchar(text[offset])];
            for (std::size_t bit = 0; bit < pattern.size(); ++bit)
                m_columns[offset][bit] |= pattern[bit] & own;
        }
        m_all |= own;
        own <<= 1;
    }
}

NameIndex::Mask NameIndex::containing(const QByteArray &needle) const
{
    Mask unmatched = m_all;
    for (qsizetype start = 0; unmatched != 0 && start + needle.size() <= std::ssize(m_columns); ++start) {
        Mask candidates = unmatched;
        for (qsizetype offset = 0; candidates != 0 && offset < needle.size(); ++offset) {
            const Column &column = m_columns[start + offset];
            const Column &wanted = uniformColumns[uchar(needle[offset])];
            Mask different = 0;
            for (std::size_t bit = 0; bit < column.size(); ++bit)
                different |= column[bit] ^ wanted[bit];
            candidates &= ~different;
        }
        unmatched &= ~candidates;
    }
    return m_all & ~unmatched;
}

} // namespace recreo::candy
