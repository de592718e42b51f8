#include "view/realtime/PlayView.h"

#include "view/arcade/widgets/Controls.h"
#include "view/realtime/panels/PanelView.h"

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
    translateWith(this, [this] {
        m_canvas.setAccessibleName(tr("Playing field"));
        setPurpose(m_pause, tr("Pause (Esc)"));
    });
}

void PlayView::showPanel(PanelSource source, const QString &focus)
{
    m_source = std::move(source);
    auto *panel = new PanelView(m_source(), this);
    connect(panel, &PanelView::chosen, this, &PlayView::choiceMade);
    panel->setGeometry(rect());
    panel->show();
    panel->focusOn(focus);
    replacePanel(panel);
}

void PlayView::refreshPanel()
{
    if (m_source)
        showPanel(m_source, focusName());
}

void PlayView::hidePanel()
{
    m_source = {};
    m_canvas.setCursor(m_canvas.scene().cursor());
    m_canvas.setFocus();
    m_input.reset();
    replacePanel(nullptr);
}

QString PlayView::focusName() const
{
    return focusWidget() ? focusWidget()->objectName() : QString();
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

void PlayView::replacePanel(PanelView *panel)
{
    m_canvas.setFocusPolicy(panel ? Qt::NoFocus : Qt::StrongFocus);
    m_pause->setVisible(!panel);
    if (PanelView *old = std::exchange(m_panel, panel)) {
        old->hide();
        old->deleteLater(); // One of its own choices may be running.
    }
}

void PlayView::resizeEvent(QResizeEvent *)
{
    m_canvas.setGeometry(rect());
    if (m_panel)
        m_panel->setGeometry(rect());
    const QRect room = m_canvas.sceneRect().marginsRemoved(QMargins() + pauseButtonMargin);
    m_pause->setGeometry(
        QStyle::alignedRect(Qt::LeftToRight, m_canvas.scene().pauseButtonPlace(), m_pause->size(), room));
}

void PlayView::changeEvent(QEvent *event)
{
    // Not at once, since the event is still on its way through the children.
    if (event->type() == QEvent::LanguageChange && isVisible())
        QMetaObject::invokeMethod(this, &PlayView::refreshPanel, Qt::QueuedConnection);
    QWidget::changeEvent(event);
}

} // namespace recreo::realtime
