#include "view/arcade/panels/PanelLayer.h"

#include "view/arcade/panels/PanelView.h"

#include <QEvent>

#include <utility>

namespace recreo {

PanelLayer::PanelLayer(QWidget &screen) : m_screen(screen)
{
    screen.installEventFilter(this);
}

void PanelLayer::show(PanelSource source, const QString &focus)
{
    m_source = std::move(source);
    auto *view = new PanelView(m_source(), &m_screen);
    connect(view, &PanelView::chosen, this, &PanelLayer::choiceMade);
    view->setGeometry(m_screen.rect());
    view->show();
    view->focusOn(focus);
    replaceView(view);
}

void PanelLayer::refresh()
{
    if (m_source)
        show(m_source, focusName());
}

void PanelLayer::hide()
{
    m_source = {};
    replaceView(nullptr);
}

QString PanelLayer::focusName() const
{
    return m_screen.focusWidget() ? m_screen.focusWidget()->objectName() : QString();
}

bool PanelLayer::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize && m_view)
        m_view->setGeometry(m_screen.rect());
    // Not at once, since the event is still on its way through the children.
    if (event->type() == QEvent::LanguageChange && m_screen.isVisible())
        QMetaObject::invokeMethod(this, &PanelLayer::refresh, Qt::QueuedConnection);
    return false;
}

void PanelLayer::replaceView(PanelView *view)
{
    if (PanelView *old = std::exchange(m_view, view)) {
        old->hide();
        old->deleteLater(); // One of its own choices may be running.
    }
}

} // namespace recreo
