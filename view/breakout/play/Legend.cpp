#include "view/breakout/play/Legend.h"

#include "view/arcade/Theme.h"
#include "view/arcade/widgets/Controls.h"
#include "view/breakout/Names.h"
#include "view/breakout/art/Sprites.h"

#include <QGridLayout>

namespace recreo::breakout {

Legend::Legend()
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, theme::spacing / 2, 0, theme::spacing / 2);
    grid->setHorizontalSpacing(theme::spacing);
    grid->setColumnStretch(1, 1);
    const auto add = [&](int row, int column, const Sprite &sprite, const QString &name, const QString &text) {
        QLabel *picture = makeLabel();
        picture->setPixmap(pixmapOf(sprite, 2, devicePixelRatio()));
        picture->setAccessibleName(name);
        QLabel *label = makeLabel();
        label->setText(text);
        grid->addWidget(picture, row, column);
        grid->addWidget(label, row, column + 1);
    };
    for (int kind = int(Brick::Blue); kind < brickKindCount; ++kind)
        add(kind - 1, 0, brickSprite(Brick(kind)), Names::of(Brick(kind)), Names::effectOf(Brick(kind)));
    for (const PowerUp powerUp : allPowerUps)
        add(int(powerUp), 2, capsuleSprite(powerUp), {}, Names::of(powerUp));
}

} // namespace recreo::breakout
