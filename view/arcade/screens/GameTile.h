#pragma once

#include "view/arcade/screens/GameCard.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace recreo {

/// One game's card on the home.
class GameTile : public QFrame {
    Q_OBJECT

public:
    /// Its buttons are named "play-<key>" and "edit-<key>".
    explicit GameTile(const QString &key);

    void setCard(const GameCard &card);

signals:
    void playRequested();
    void editRequested();
    /// The pointer or the focus came to it.
    void noticed();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QString m_artPath;
    QLabel *m_title;
    QLabel *m_tagline;
    QLabel *m_progress;
    QPushButton *m_play;
    QPushButton *m_edit;
};

} // namespace recreo
