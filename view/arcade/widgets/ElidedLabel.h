#pragma once

#include "view/arcade/widgets/Controls.h"

namespace recreo {

/// One line of plain text, which ends in "…" where it would otherwise widen the window.
class ElidedLabel : public QLabel {
    Q_OBJECT

public:
    explicit ElidedLabel(TextRole role = TextRole::Body, const char *name = "");

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace recreo
