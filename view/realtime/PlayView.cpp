#include "view/realtime/PlayView.h"

#include "view/arcade/panels/PanelView.h"
#include "view/arcade/widgets/Controls.h"

#include <QApplication>
#include <QKeyEvent>
#include <QStyle>

#include <utility>

namespace recreo::realtime {
namespace {

constexpr int pauseButtonSide = 48;
constexpr int pauseButtonMargin = 4;

/// Outside panels, which steer by the arrows, Tab is the way from one control to the next.
std::optional<Qt::Key> keyFor(Pad control, bool isInPanel)
{
    switch (control) {
    case Pad::Up:
    case Pad::LeftStickUp: return isInPanel ? Qt::Key_Up : Qt::Key_Backtab;
    case Pad::Down:
    case Pad::LeftStickDown: return isInPanel ? Qt::Key_Down : Qt::Key_Tab;
    case Pad::Left:
    case Pad::LeftStickLeft: return Qt::Key_Left;
    case Pad::Right:
    case Pad::LeftStickRight: return Qt::Key_Right;
    case Pad::A: return Qt::Key_Space;
    case Pad::B:
    case Pad::Start: return Qt::Key_Escape;
    default: return std::nullopt;
    }
}

bool isInPanel(const QWidget *widget)
{
    return widget && (qobject_cast<const PanelView *>(widget) || isInPanel(widget->parentWidget()));
}

} // namespace

PlayView::PlayView(Scene &scene) : m_canvas(scene, this), m_pause(makeIconButton("pause", Icon::Pause))
{
    m_pause->setParent(this);
    m_pause->ensurePolished();
    m_pause->setFixedSize(pauseButtonSide, pauseButtonSide);
    m_pause->setFocusPolicy(Qt::NoFocus);
    connect(m_pause, &QPushButton::clicked, this, &PlayView::pauseRequested);
    connect(&m_panels, &PanelLayer::choiceMade, this, &PlayView::choiceMade);
    translateWith(this, [this] {
        m_canvas.setAccessibleName(tr("Playing field"));
        setPurpose(m_pause, tr("Pause (Esc)"));
    });
}

void PlayView::showPanel(PanelSource source, const QString &focus)
{
    m_panels.show(std::move(source), focus);
    m_canvas.setFocusPolicy(Qt::NoFocus);
    m_pause->hide();
}

void PlayView::hidePanel()
{
    m_canvas.setCursor(m_canvas.scene().cursor());
    m_canvas.setFocusPolicy(Qt::StrongFocus);
    m_canvas.setFocus();
    m_input.reset();
    m_pause->show();
    m_panels.hide();
}

void PlayView::navigate(Pad control)
{
    QWidget *target = QApplication::focusWidget();
    const auto key = keyFor(control, isInPanel(target));
    if (!target || !key)
        return;
    for (const auto type : {QEvent::KeyPress, QEvent::KeyRelease})
        QCoreApplication::postEvent(target, new QKeyEvent(type, *key, Qt::NoModifier));
}

void PlayView::resizeEvent(QResizeEvent *)
{
    m_canvas.setGeometry(rect());
    const QRect room = m_canvas.sceneRect().marginsRemoved(QMargins() + pauseButtonMargin);
    m_pause->setGeometry(
        QStyle::alignedRect(Qt::LeftToRight, m_canvas.scene().pauseButtonPlace(), m_pause->size(), room));
}

} // namespace recreo::realtime
