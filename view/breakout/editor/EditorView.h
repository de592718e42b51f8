#pragma once

#include "model/breakout/levels/LevelSet.h"
#include "model/breakout/levels/WallCheck.h"

#include <QWidget>

class QBoxLayout;
class QButtonGroup;
class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace recreo::breakout {

class WallCanvas;

/// One level's grid, with the brushes and its name.
class EditorView : public QWidget {
    Q_OBJECT

public:
    EditorView();

    WallCanvas &canvas() const { return *m_canvas; }
    Brick brush() const;
    bool isMirrored() const;
    QString name() const;
    QString author() const;

    void setNames(const QString &name, const QString &author);
    void setWall(const Wall &wall);
    void setHistory(bool canUndo, bool canRedo);
    /// Draws the eye to what is wrong with the wall.
    void stressFault();

signals:
    void namesEdited();
    void backRequested();
    void undoRequested();
    void redoRequested();
    void flipRequested();
    void clearRequested();
    void testRequested();
    void saveRequested();

private:
    QWidget *buildHeader();
    QWidget *buildTools();
    void addBrushes(QBoxLayout &column);
    void showVerdict();

    WallCanvas *m_canvas;
    QButtonGroup *m_brushes;
    QCheckBox *m_mirror;
    QLineEdit *m_name;
    QLineEdit *m_author;
    QLabel *m_verdict;
    QPushButton *m_undo;
    QPushButton *m_redo;
    Wall m_wall;
    bool m_isFaultStressed = false;
};

} // namespace recreo::breakout
