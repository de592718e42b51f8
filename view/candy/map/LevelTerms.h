#pragma once

#include "model/candy/rules/Level.h"

#include <QWidget>

namespace recreo::candy {

/// What a level asks for: its minimum score, moves, board and objectives.
class LevelTerms : public QWidget {
    Q_OBJECT

public:
    explicit LevelTerms(const Level &level);
};

} // namespace recreo::candy
