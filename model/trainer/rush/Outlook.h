#pragma once

#include <QByteArray>

#include <optional>
#include <set>
#include <span>
#include <vector>

namespace recreo::trainer {

/// A wave of Rush hour with the walking left out. Trainers and nests are named by index.
struct Puzzle {
    struct Contender {
        /// In the order of capture, and none twice.
        std::vector<int> wants;
        /// It gives up once this many turns in a row have gone to others while it was ready.
        int patience = 0;
    };

    /// How many creatures each nest has.
    std::vector<int> stock;
    std::vector<Contender> contenders;
};

/// How a Puzzle stands between two turns. It is small enough to search.
class Outlook {
public:
    /// `puzzle` must outlive it.
    explicit Outlook(const Puzzle &puzzle);

    /// Those that can be given a turn, the least patient first.
    std::vector<int> ready() const;
    int patienceOf(int trainer) const { return m_trainers[trainer].patience; }
    int caughtBy(int trainer) const { return m_trainers[trainer].caught; }
    /// Those that have run out of patience, and are yet to be dropped.
    std::vector<int> starved() const;
    bool isEmpty() const;

    /// A ready trainer goes to its next nest, and catches a creature or blocks.
    void giveTurn(int trainer);
    /// It leaves, and frees its creatures.
    void drop(int trainer);

    /// A turn after which everyone can still finish, if there is one.
    std::optional<int> safeTurn() const;

private:
    struct Trainer {
        int caught = 0;
        int patience = 0;
        bool hasLeft = false;
    };

    void release(int trainer);
    void serveWaiters();
    bool hasTimeForAll() const;
    bool hasEnoughForAll() const;
    QByteArray key() const;
    std::optional<int> safeTurn(std::set<QByteArray> &deadEnds) const;

    std::span<const Puzzle::Contender> m_contenders;
    std::vector<int> m_stock;
    std::vector<Trainer> m_trainers;
    /// In the order of asking.
    std::vector<int> m_blocked;
};

} // namespace recreo::trainer
