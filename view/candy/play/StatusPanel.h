#pragma once

#include "model/candy/rules/Move.h"

#include <QWidget>

class QLabel;

namespace recreo::candy {

class MessagesPanel;
class ObjectiveList;
class ScoreBar;

/// What stands beside the board: moves, score, objectives and messages.
class StatusPanel : public QWidget {
    Q_OBJECT

public:
    explicit StatusPanel(Level level);

    void setMovesLeft(int moves, bool isPassed);
    void setStanding(const Standing &standing);
    MessagesPanel &messages() { return *m_messages; }

private:
    QWidget *buildFigures();
    QWidget *buildNews();

    Level m_level;
    Points m_score = 0;
    QLabel *m_moves;
    QLabel *m_scoreLabel;
    ScoreBar *m_bar;
    ObjectiveList *m_objectives;
    MessagesPanel *m_messages;
};

} // namespace recreo::candy
