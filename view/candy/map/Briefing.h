#pragma once

#include "model/candy/progress/Situation.h"
#include "view/arcade/widgets/Controls.h"

#include <QFrame>

class QScrollArea;
class QVBoxLayout;

namespace recreo::candy {

/// The panel beside the map: how the last attempt went, and the level that its button would start.
class Briefing : public QFrame {
    Q_OBJECT

public:
    Briefing();

    /// `result` is the attempt that has just ended.
    void present(Situation situation, std::optional<Attempt> result);
    /// As pressing its button does.
    void proceed();

signals:
    void playRequested(recreo::candy::LevelId level);
    void finishRequested();
    void editRequested();

private:
    void rebuild();
    void addResult(const Attempt &result);
    void addStop(const Stop &stop);
    void addPreview(const Stop &stop);
    QLabel *addText(TextRole role, const char *name, const QString &text);
    QString actionText() const;

    Situation m_situation;
    std::optional<Attempt> m_result;
    QScrollArea *m_scroller;
    QVBoxLayout *m_page = nullptr;
    QPushButton *m_action;
};

} // namespace recreo::candy
