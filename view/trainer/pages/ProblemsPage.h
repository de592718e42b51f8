#pragma once

#include "model/trainer/items/ProblemList.h"

#include <QWidget>

namespace recreo::trainer {

/// What is wrong with the folder.
class ProblemsPage : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPage(const Problems &problems);

signals:
    void rereadRequested();

private:
    ProblemList m_list;
};

} // namespace recreo::trainer
