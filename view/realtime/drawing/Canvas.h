#pragma once

#include "view/realtime/drawing/Scene.h"

#include <QWidget>

namespace recreo::realtime {

/// Shows a scene, letterboxed, and sharp at any screen scale.
class Canvas : public QWidget {
    Q_OBJECT

public:
    /// It does not use `scene` before it is shown.
    explicit Canvas(Scene &scene, QWidget *parent = nullptr);

    const Scene &scene() const { return m_scene; }
    /// Asks the scene for a frame, and schedules a repaint of what changed.
    void showFrame(double blend = 1);

    Vec2 toLogical(QPointF position) const;
    QPointF fromLogical(Vec2 place) const;
    /// The part that is not letterbox.
    QRect sceneRect() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;
    /// Tab is a key like any other here.
    bool focusNextPrevChild(bool) override { return false; }

private:
    QSize deviceSize() const;
    Viewport viewport() const;
    void compose();

    Scene &m_scene;
    Stage m_stage;
    double m_blend = 1;
    QSize m_composedSize;
};

} // namespace recreo::realtime
