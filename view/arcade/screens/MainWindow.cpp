#include "view/arcade/screens/MainWindow.h"

#include "view/arcade/widgets/Logo.h"
#include "view/arcade/widgets/Question.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QScreen>

namespace recreo {

MainWindow::MainWindow() : m_layout(new QVBoxLayout(this))
{
    setObjectName("mainWindow");
    setWindowTitle("Recreo");
    setWindowIcon(Logo::emblem(64, 1));
    resize(QSize(1280, 800).boundedTo(screen()->availableSize() * 0.92));
    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    m_layout->setSizeConstraint(QLayout::SetNoConstraint);
    addShortcut(this, Qt::Key_F11, [this] { emit fullScreenToggled(); });
    addShortcut(this, Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void MainWindow::showScreen(QWidget &view, QSize smallest)
{
    // Hiding the focused widget would move the focus along, and the old screen would forget where it was.
    setFocus();
    if (m_screen)
        m_screen->hide();
    m_screen = &view;
    if (view.parentWidget() != this)
        m_layout->addWidget(&view, 1);
    setMinimumSize(smallest);
    QWidget *last = view.focusWidget();
    view.show();
    (last && last->isVisibleTo(&view) ? last : &view)->setFocus();
}

void MainWindow::setFullScreen(bool isFullScreen)
{
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, isFullScreen));
}

void MainWindow::showStorageFault(const QString &message, bool isUnsaved)
{
    if (!m_banner)
        buildBanner();
    m_isUnsaved = isUnsaved;
    m_fault->setText(message);
    m_answer->setText(isUnsaved ? tr("Try again") : tr("Dismiss"));
    m_banner->show();
}

void MainWindow::clearUnsaved()
{
    if (std::exchange(m_isUnsaved, false))
        m_banner->hide();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_isUnsaved)
        return;
    event->ignore();
    Question::confirm(this, tr("Close without saving?"),
                      tr("Your latest changes could not be saved, and will be lost."), tr("Close anyway"), [this] {
                          clearUnsaved();
                          close();
                      });
}

void MainWindow::buildBanner()
{
    m_banner = new QFrame;
    m_banner->setProperty("role", "banner");
    m_fault = makeParagraph(TextRole::Body, "storageFault");
    m_answer = makeButton("storageRetry", ButtonRole::Primary);
    connect(m_answer, &QPushButton::clicked, this, [this] {
        m_banner->hide();
        emit retryRequested();
    });
    auto *row = new QHBoxLayout(m_banner);
    row->addWidget(m_fault, 1);
    row->addWidget(m_answer);
    m_layout->insertWidget(0, m_banner);
}

} // namespace recreo
