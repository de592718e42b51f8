#include "view/arcade/widgets/Overlay.h"

#include "view/arcade/Theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace recreo {

Overlay::Overlay(QWidget &screen, const Text &title) : QWidget(&screen), m_column(new QVBoxLayout)
{
    setObjectName("overlay");
    QLabel *heading = makeParagraph(TextRole::Title, "overlayTitle");
    heading->setAlignment(Qt::AlignCenter);
    translateWith(heading, [heading, title] { heading->setText(title()); });

    QFrame *panel = makePanel();
    panel->setFixedWidth(400);
    panel->setLayout(m_column);
    m_column->setContentsMargins(28, 22, 28, 28);
    m_column->setSpacing(10);
    m_column->addWidget(heading);
    auto *grid = new QGridLayout(this);
    grid->addWidget(panel, 1, 0);
    grid->setRowStretch(0, 1);
    grid->setRowStretch(2, 1);

    screen.installEventFilter(this);
    setGeometry(screen.rect());
    show();
}

void Overlay::addWidget(QWidget *widget)
{
    m_column->addWidget(widget);
}

void Overlay::addChoice(const char *name, const Text &text, const std::function<void()> &action)
{
    QPushButton *button = makeButton(name, m_choices.isEmpty() ? ButtonRole::Primary : ButtonRole::Normal);
    button->setMinimumHeight(44);
    translateWith(button, [button, text] { button->setText(text()); });
    connect(button, &QPushButton::clicked, this, action);
    m_column->addWidget(button);
    button->show();
    m_choices << button;
    m_choices.first()->setFocus();
}

void Overlay::dismiss()
{
    parentWidget()->setFocus();
    hide();
    deleteLater();
}

bool Overlay::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        // The screen's plain keys stay off. The window's, such as F11 and Ctrl+Q, still work.
        const auto *key = static_cast<QKeyEvent *>(event);
        event->setAccepted(key->key() != Qt::Key_F11 && !key->modifiers().testFlag(Qt::ControlModifier));
        return true;
    }
    if (event->type() == QEvent::KeyPress) {
        const auto *key = static_cast<QKeyEvent *>(event);
        if (key->key() == Qt::Key_Escape && !key->isAutoRepeat())
            emit escaped();
    }
    return QWidget::event(event);
}

bool Overlay::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

bool Overlay::focusNextPrevChild(bool next)
{
    const qsizetype count = m_choices.size();
    m_choices[(m_choices.indexOf(focusWidget()) + (next ? 1 : count - 1)) % count]->setFocus(Qt::TabFocusReason);
    return true;
}

void Overlay::paintEvent(QPaintEvent *)
{
    QPainter(this).fillRect(rect(), theme::withAlpha(theme::background.darker(), 0.75));
}

} // namespace recreo
