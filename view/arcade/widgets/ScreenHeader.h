#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace recreo {

/// The row at the top of a screen: the "back" button, the "title", then the screen's own controls.
class ScreenHeader : public QWidget {
    Q_OBJECT

public:
    ScreenHeader();

    void setTitle(const QString &title);
    void addWidget(QWidget *widget);

signals:
    void backRequested();

private:
    QHBoxLayout *m_row;
    QLabel *m_title;
};

} // namespace recreo
