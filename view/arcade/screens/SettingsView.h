#pragma once

#include "model/arcade/Settings.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSlider;

namespace recreo {

class SettingsView : public QWidget {
    Q_OBJECT

public:
    SettingsView();

    void setValues(const Settings::Values &values);

signals:
    void edited(const recreo::Settings::Values &values);
    void backupRequested();
    void restoreRequested();
    void backRequested();

private:
    QWidget *buildForm();
    QWidget *buildBackups();
    Settings::Values values() const;

    QComboBox *m_language;
    QSlider *m_music;
    QSlider *m_effects;
    QCheckBox *m_reduceMotion;
    QCheckBox *m_fullScreen;
};

} // namespace recreo
