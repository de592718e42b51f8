#pragma once

#include "model/candy/levels/LevelFault.h"

#include <QLineEdit>

class QLabel;

namespace recreo::candy {

/// A line of text that leaves undo and redo to the screen when it has nothing of its own to undo.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    explicit TextField(const char *name);

protected:
    bool event(QEvent *event) override;
};

/// A whole number that may be empty or out of range, so that the form can say so. The up and down arrows step it.
class NumberField : public TextField {
    Q_OBJECT

public:
    NumberField(const char *name, Range range, int step = 1);

    /// It may be `noNumber`.
    int value() const { return m_value; }
    /// Leaves the text as it was typed if that already means `value`.
    void setValue(int value);
    /// Shows the value in plain digits.
    void retype();

signals:
    void valueEdited(int value);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    Range m_range;
    int m_step;
    int m_value = noNumber;
};

/// A control under its caption and over its fault, which is named "<control>Fault".
class CaptionedField : public QWidget {
    Q_OBJECT

public:
    explicit CaptionedField(QWidget *control);

    void setCaption(const QString &caption);
    /// Shows those of `faults` that concern `field`.
    void showFaults(const LevelFaults &faults, LevelFault::Field field);

private:
    QWidget *m_control;
    QLabel *m_caption;
    QLabel *m_fault;
};

/// Small and muted.
QLabel *makeCaption(const char *name = "");
/// Small, wrapping and hidden at first.
QLabel *makeFaultLabel(const QString &name);
/// One line for each of `faults` that concerns `field`.
QString faultText(const LevelFaults &faults, LevelFault::Field field);

} // namespace recreo::candy
