#include "model/trainer/network/Fields.h"
#include "model/trainer/network/Frame.h"
#include "model/trainer/network/Protocol.h"
#include "model/trainer/rules/MapMachine.h"
#include "model/trainer/rules/TrainerMachine.h"
#include "model/trainer/text/DeadlockTables.h"
#include "model/trainer/text/DeadlockText.h"
#include "model/trainer/text/EventText.h"

namespace recreo::trainer {
namespace {

void tell(const Event &event)
{
    describe(event, Translator());
    if (!event.deadlock)
        return;
    tablesOf(*event.deadlock, Translator());
    for (const auto &member : event.deadlock->members)
        explainWait(*member, *event.deadlock, Translator());
    for (int bout = 0; bout < event.deadlock->boutCount(); ++bout)
        explain(event.deadlock->bout(bout), Translator());
}

/// A map of three nests in a row, and the peers on it.
class Table {
public:
    /// `message` is a line of the protocol, or else one letter that stands for a sound one, so that a short input
    /// gets far: + enters, - leaves, ! changes the settings, and any other asks for what leads to a nest.
    void hear(TrainerId id, const QByteArray &message)
    {
        const MapSnapshot map = m_map.snapshot();
        const auto visitor = std::ranges::find(map.visitors, id, &VisitorState::id);
        const bool isHere = visitor != map.visitors.end();
        if (message == "!") {
            m_map.configure({Algorithm(int(id) % 2), 1, {}, {}, !map.settings.hasBattles}, m_now);
        } else if (message == "-") {
            m_map.leave(id, m_now);
        } else if (isHere) {
            m_map.submit(id, message.size() == 1 ? towardNest(*visitor, map, message[0]) : decodeRequest(message),
                         m_now);
        } else if (message == "+") {
            m_map.enter(id, {"T", "T"}, m_now);
        } else if (const Greeting greeting = decodeGreeting(message); std::holds_alternative<Hello>(greeting)) {
            m_map.enter(id, std::get<Hello>(greeting).trainer, m_now);
        }
        settle();
    }

    /// As a watcher that comes at the end would see it.
    void watch()
    {
        const auto deadlock = std::ranges::find(m_journal, Event::Kind::Deadlocked, &Event::kind);
        if (deadlock != m_journal.end())
            tell(decodeFrame(encode(Frame{m_now, m_map.snapshot(), {*deadlock}})).events.front());
    }

private:
    static Request towardNest(const VisitorState &visitor, const MapSnapshot &map, char letter)
    {
        if (!visitor.nest)
            return request::Locate{map.nests[quint8(letter) % map.nests.size()].id};
        const int way = map.nests[*visitor.nest].position.x - visitor.position.x;
        if (way == 0)
            return request::Capture();
        return request::Move{{visitor.position.x + (way > 0 ? 1 : -1), visitor.position.y}};
    }

    void settle()
    {
        while (const auto due = m_map.dueAt()) {
            for (const auto &[to, reply] : m_map.act(m_now = *due)) {
                // Only these carry a peer's own words.
                if (!std::holds_alternative<Bout>(reply) && !std::holds_alternative<reply::Verdict>(reply))
                    continue;
                const QByteArray line = encode(reply);
                if (line.size() > maxMessageBytes || encode(decodeReply(line)) != line)
                    qFatal("A trainer could not read the map's reply");
            }
        }
    }

    Journal m_journal;
    MapMachine m_map{{"M",
                      {},
                      {{"A", "A", {1, 1}, {}, {{"A", 5}}},
                       {"B", "B", {2, 1}, {}, {{"B", 7}}},
                       {"C", "C", {0, 1}, {}, {{"C", 6}, {"C", 9}}}}},
                     m_journal};
    Millis m_now = {};
};

void feedMap(const QByteArrayList &lines)
{
    constexpr int peers = 4;
    Table table;
    try {
        for (const QByteArray &line : lines)
            table.hear(TrainerId(quint8(line.front()) % peers), line.mid(1));
    } catch (const Garbled &) { // NOLINT(bugprone-empty-catch): the input ends here
    }
    table.watch();
}

void feedTrainer(const QByteArrayList &lines)
{
    Journal journal;
    TrainerMachine trainer(TrainerId(), {"T", "T", 1, {{"M", {"A", "B"}}, {"N", {"A"}}}}, journal, {});
    decodeWelcome(lines.value(0));
    for (const QByteArray &line : lines.mid(1)) {
        const Reply reply = decodeReply(line);
        if (!trainer.expects(reply) || trainer.receive(reply, {}) == TrainerMachine::Next::Stop)
            return;
        trainer.request();
    }
}

} // namespace

/// The first byte says who hears the lines that follow: a map, a trainer or a watcher.
/// As on a real connection, the first garbled line is the last.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    if (size == 0)
        return 0;
    QByteArrayList lines = QByteArray(data + 1, qsizetype(size) - 1).split('\n');
    lines.removeAll(QByteArray());
    if (data[0] == 'M') {
        feedMap(lines);
        return 0;
    }
    try {
        if (data[0] == 'T')
            feedTrainer(lines);
        else
            std::ranges::for_each(decodeFrame(lines.value(0)).events, tell);
    } catch (const Garbled &) { // NOLINT(bugprone-empty-catch): the input ends here
    }
    return 0;
}

} // namespace recreo::trainer
