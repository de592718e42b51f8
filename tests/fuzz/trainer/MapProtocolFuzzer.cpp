#include "model/trainer/network/Fields.h"
#include "model/trainer/network/Frame.h"
#include "model/trainer/network/Protocol.h"
#include "model/trainer/rules/MapMachine.h"
#include "model/trainer/text/DeadlockTables.h"
#include "model/trainer/text/DeadlockText.h"
#include "model/trainer/text/EventText.h"

namespace recreo::trainer {
namespace {

template <typename Decode>
auto decoded(const QByteArray &line, Decode decode) -> std::optional<decltype(decode(line))>
{
    try {
        return decode(line);
    } catch (const Garbled &) {
        return std::nullopt;
    }
}

void tell(const Journal &events)
{
    for (const Event &event : events) {
        describe(event, Translator());
        if (!event.deadlock)
            continue;
        tablesOf(*event.deadlock, Translator());
        for (const auto &member : event.deadlock->members)
            explainWait(*member, *event.deadlock, Translator());
    }
}

/// The line's first byte says which of three trainers sends the rest.
void feedMap(MapMachine &map, const QByteArray &line, Millis &now)
{
    const auto id = TrainerId(quint8(line.front()) % 3);
    const auto greeting = decoded(line.mid(1), decodeGreeting);
    if (const auto request = decoded(line.mid(1), decodeRequest)) {
        map.submit(id, *request, now);
    } else {
        map.leave(id, now);
        if (greeting && std::holds_alternative<Hello>(*greeting))
            map.enter(id, std::get<Hello>(*greeting).trainer, now);
    }
    while (const auto due = map.dueAt()) {
        for (const auto &[to, reply] : map.act(now = *due)) {
            if (encode(decodeReply(encode(reply))) != encode(reply) || encode(reply).size() > maxMessageBytes)
                qFatal("A trainer could not read the map's reply");
        }
    }
}

} // namespace

/// Each line goes to a map, to a trainer's decoder and to a watcher's.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    Journal journal;
    MapMachine map({"M", {}, {{"A", "A", {1, 1}, {}, {{"A", 5}}}, {"B", "B", {2, 1}, {}, {{"B", 7}}}}}, journal);
    Millis now = {};
    for (const QByteArray &line : QByteArray(data, qsizetype(size)).split('\n')) {
        if (line.isEmpty())
            continue;
        feedMap(map, line, now);
        decoded(line, decodeWelcome);
        decoded(line, decodeReply);
        if (const auto frame = decoded(line, decodeFrame))
            tell(frame->events);
    }
    tell(decodeFrame(encode(Frame{now, map.snapshot(), journal})).events);
    return 0;
}

} // namespace recreo::trainer
