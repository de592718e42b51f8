#pragma once

#include "model/trainer/rush/Rush.h"

#include <QTimer>

namespace recreo::trainer {

/// A game of Rush hour whose trainers walk at a pace that can be followed.
class RushSession : public QObject {
    Q_OBJECT

public:
    explicit RushSession(const Standing &standing);

    const Rush &rush() const { return *m_rush; }
    /// The turn that the last hint named, until a turn is given.
    std::optional<TrainerId> hinted() const { return m_hinted; }
    /// A hint has found that this wave must cost a life.
    bool isHopeless() const { return m_isHopeless; }

    void begin(const Standing &standing);
    /// As Rush::giveTurn().
    bool giveTurn(TrainerId trainer);
    /// Ends the turn that is under way, if any, at once.
    void finishTurn();
    /// Returns whether it has a turn to name.
    bool takeHint();

signals:
    void changed();
    /// Follows changed(), with the events that led to it.
    void happened(const recreo::trainer::Journal &events);
    void turnEnded();

private:
    void walk();

    std::optional<Rush> m_rush;
    std::optional<TrainerId> m_hinted;
    bool m_isHopeless = false;
    QTimer m_pace;
};

} // namespace recreo::trainer
