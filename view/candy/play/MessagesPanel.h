#pragma once

#include "model/candy/rules/Move.h"

#include <QListWidget>

#include <deque>
#include <functional>

namespace recreo::candy {

/// What has happened in this attempt, the latest first.
class MessagesPanel : public QListWidget {
    Q_OBJECT

public:
    MessagesPanel();

    void startOver(const Level &level);
    void addObjective(const Objective &objective);
    void addBigExplosion(const Explosion &explosion);
    void addCascade(int waves);
    void addShuffle();
    void addPassed();

private:
    /// Worded on demand, since the language may change.
    using Wording = std::function<QString()>;

    void post(const QIcon &picture, QColor color, Wording wording);

    std::deque<Wording> m_wordings;
};

} // namespace recreo::candy
