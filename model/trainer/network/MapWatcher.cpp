#include "model/trainer/network/MapWatcher.h"

#include "model/trainer/network/Fields.h"
#include "model/trainer/network/Frame.h"
#include "model/trainer/network/Protocol.h"

namespace recreo::trainer {
namespace {

constexpr Millis clockInterval{250};

Scene sceneOf(const Frame &frame)
{
    Scene scene{frame.at, {frame.map}};
    for (const VisitorState &visitor : frame.map.visitors) {
        TrainerState trainer{visitor.id, visitor.name, visitor.symbol};
        trainer.placeOn(frame.map, visitor);
        for (const Holding &holding : visitor.held) {
            const NestState &nest = frame.map.nests[holding.nest];
            trainer.creatures.push_back({.species = nest.species, .typing = {nest.element}});
        }
        scene.trainers.push_back(std::move(trainer));
    }
    std::ranges::sort(scene.trainers, {}, &TrainerState::id);
    return scene;
}

} // namespace

MapWatcher::MapWatcher(const Endpoint &endpoint) : m_endpoint(endpoint), m_link(Frame::maxBytes)
{
    connect(&m_link, &MapLink::lineRead, this, &MapWatcher::read);
    connect(&m_link, &MapLink::failed, this, [this](const LinkFailure &failure) {
        m_clock.stop();
        m_failure = failure;
        emit failed();
    });
    connect(&m_clock, &QTimer::timeout, this, &MapWatcher::advanceClock);
    m_link.open(endpoint, encode(Watch()));
}

void MapWatcher::read(const QByteArray &line)
{
    Frame frame;
    try {
        frame = decodeFrame(line);
    } catch (const Garbled &) {
        m_link.fail({LinkFailure::Cause::Garbled});
        return;
    }
    const bool isFirst = !m_sinceFrame.isValid();
    m_frameAt = frame.at;
    m_sinceFrame.start();
    m_clock.start(clockInterval);
    publish(sceneOf(frame), frame.events);
    alignTimeline(frame.map, frame.at);
    if (isFirst)
        emit connected();
}

void MapWatcher::advanceClock()
{
    Scene later = scene();
    later.now = m_frameAt + Millis(m_sinceFrame.elapsed());
    publish(std::move(later), {});
}

} // namespace recreo::trainer
