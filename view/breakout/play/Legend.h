#pragma once

#include <QWidget>

namespace recreo::breakout {

/// Shows each brick and each power-up, and says what it is.
class Legend : public QWidget {
public:
    Legend();
};

} // namespace recreo::breakout
