#pragma once

#include <QPointer>
#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace recreo {

/// Shows one screen at a time, under a banner that appears when saving fails.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    MainWindow();

    /// `view` stays its owner's. The focus returns to where it last was in it.
    void showScreen(QWidget &view, QSize smallest);
    void setFullScreen(bool isFullScreen);

    /// While `isUnsaved`, the banner offers a retry and closing the window asks first.
    void showStorageFault(const QString &message, bool isUnsaved);
    void clearUnsaved();

signals:
    void retryRequested();
    void fullScreenToggled();

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void buildBanner();

    QVBoxLayout *m_layout;
    QPointer<QWidget> m_screen;
    QWidget *m_banner = nullptr;
    QLabel *m_fault = nullptr;
    QPushButton *m_answer = nullptr;
    bool m_isUnsaved = false;
};

} // namespace recreo
