#include "model/trainer/rush/RushSession.h"

namespace recreo::trainer {

RushSession::RushSession(const Standing &standing) : m_rush(standing)
{
    constexpr Millis stepInterval{45};
    m_pace.setInterval(stepInterval);
    connect(&m_pace, &QTimer::timeout, this, &RushSession::walk);
}

void RushSession::begin(const Standing &standing)
{
    m_pace.stop();
    m_hinted.reset();
    m_isHopeless = false;
    m_rush.emplace(standing);
    emit changed();
}

bool RushSession::giveTurn(TrainerId trainer)
{
    if (!m_rush->giveTurn(trainer))
        return false;
    m_hinted.reset();
    m_pace.start();
    walk();
    return true;
}

void RushSession::finishTurn()
{
    while (m_pace.isActive())
        walk();
}

bool RushSession::takeHint()
{
    if (!m_hinted && m_rush->stage() == Rush::Stage::Choosing && m_rush->standing().hints > 0) {
        m_hinted = m_rush->takeHint();
        m_isHopeless = !m_hinted;
        emit changed();
    }
    return m_hinted.has_value();
}

void RushSession::walk()
{
    const Journal events = m_rush->walk();
    const bool hasEnded = m_rush->stage() != Rush::Stage::Walking;
    if (m_rush->mishap())
        m_isHopeless = false;
    emit changed();
    emit happened(events);
    if (hasEnded) {
        m_pace.stop();
        emit turnEnded();
    }
}

} // namespace recreo::trainer
