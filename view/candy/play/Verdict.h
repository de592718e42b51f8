#pragma once

#include "model/candy/rules/Attempt.h"

#include <QWidget>

class QVBoxLayout;

namespace recreo::candy {

/// How an attempt went: its stars and points or, if it failed, the missing points and each unmet objective.
class Verdict : public QWidget {
    Q_OBJECT

public:
    explicit Verdict(const Attempt &attempt);

    static QString title(bool isPassed);

private:
    void addShortfall(const Attempt &attempt);

    QVBoxLayout *m_layout;
};

} // namespace recreo::candy
