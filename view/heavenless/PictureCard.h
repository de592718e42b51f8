#pragma once

#include "model/heavenless/content/Vocabulary.h"

#include <QWidget>

namespace recreo::heavenless {

/// An illustration in a panel.
class PictureCard : public QWidget {
    Q_OBJECT

public:
    explicit PictureCard(Picture picture);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Picture m_picture;
};

} // namespace recreo::heavenless
