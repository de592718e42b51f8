#pragma once

#include "model/trainer/folder/Sample.h"

#include <QWidget>

namespace recreo::trainer {

/// The scenarios of the sample, and the ways to bring a Pokedex of one's own.
class StartView : public QWidget {
    Q_OBJECT

public:
    StartView();

    void tellSaved(const QString &folder);
    void tellNotSaved(const QString &reason);

signals:
    void backRequested();
    void scenarioChosen(recreo::trainer::Scenario scenario);
    void folderChosen(const QString &folder);
    /// The folder to create.
    void saveRequested(const QString &folder);
    void watchRequested();

private:
    QWidget *makeCard(Scenario scenario);
    QWidget *makeTools();
};

} // namespace recreo::trainer
