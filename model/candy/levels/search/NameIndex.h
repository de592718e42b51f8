#pragma once

#include <QByteArray>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace recreo::candy {

/// Up to 64 texts, stored so that one machine word tests all of them at once: each bit of a word belongs to one text.
/// A search then costs the same whether it matches none of them or all.
class NameIndex {
public:
    /// One bit for each text, the first lowest.
    using Mask = std::uint64_t;
    static constexpr int capacity = 64;

    explicit NameIndex(std::span<const QByteArray> texts);

    /// The texts that hold `needle` anywhere. It must have no zero byte.
    Mask containing(const QByteArray &needle) const;

private:
    /// The texts' bytes at one offset, as a word for each of their eight bits. A text that has ended gives zero.
    using Column = std::array<Mask, 8>;

    std::vector<Column> m_columns;
    Mask m_all = 0;
};

} // namespace recreo::candy
