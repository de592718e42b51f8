#pragma once

#include "model/trainer/rules/Battle.h"

#include <variant>

// What a trainer and a map say to each other, over a socket or inside one process.

namespace recreo::trainer {

/// Given out by whatever drives the machines, since two trainers may share a name.
enum class TrainerId : int {};

struct Introduction {
    QString name = {};
    QString symbol = {};
    /// The best creature that it brings from earlier maps. With it, a battle never waits for a trainer.
    std::optional<Creature> champion = {};
};

namespace request {
struct Locate {
    QString nest;
};
struct Move {
    Position to;
};
struct Capture {};
} // namespace request

using Request = std::variant<request::Locate, request::Move, request::Capture>;

/// Why a map turns a peer away.
enum class Refusal {
    UnknownNest,
    AlreadyLocated,
    NotLocated,
    BadStep,
    NotAtNest,
    NoneLeft,
    Unanswered,
    Garbled,
    TooLong,
    NoGreeting,
    WrongMap,
    WrongVersion,
    TooManyWatchers,
};

namespace reply {
struct Located {
    Position nest;
};
struct Moved {};
/// The nest is empty. Caught follows when a creature comes back.
struct Waiting {};
struct Caught {
    Creature creature;
};
struct Deadlocked {
    int trainers;
};
struct Verdict {
    QString victim;
    bool isVictim;
};
struct Refused {
    Refusal reason;
};
} // namespace reply

using Reply = std::variant<reply::Located, reply::Moved, reply::Waiting, reply::Caught, reply::Deadlocked, Bout,
                           reply::Verdict, reply::Refused>;

/// Joins lambdas into one visitor for std::visit().
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace recreo::trainer
