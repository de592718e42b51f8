#include "view/arcade/widgets/Arrows.h"

#include <QWidget>

#include <compare>
#include <optional>

namespace recreo {
namespace {

/// The lesser is the nearer.
struct Way {
    bool comesRound = false;
    int length = 0;
    /// Between controls in one row, the one that starts most nearly in line wins.
    int misalignment = 0;

    friend auto operator<=>(const Way &, const Way &) = default;
};

/// Negative where they overlap.
int gapBetween(int firstStart, int firstEnd, int secondStart, int secondEnd)
{
    return std::max(firstStart, secondStart) - std::min(firstEnd, secondEnd);
}

std::optional<Way> wayBetween(const QRect &from, const QRect &to, QPoint direction)
{
    constexpr int detourWeight = 3;
    const int across = gapBetween(from.left(), from.right(), to.left(), to.right());
    const int down = gapBetween(from.top(), from.bottom(), to.top(), to.bottom());
    const QPoint offset = to.topLeft() - from.topLeft();
    const bool isAhead = QPoint::dotProduct(offset, direction) > 0;
    const bool isInSameRow = down <= 0;
    if (direction.x() != 0)
        return isInSameRow && isAhead ? std::optional(Way{false, across, std::abs(offset.y())}) : std::nullopt;
    if (isInSameRow)
        return std::nullopt;
    return Way{!isAhead, (isAhead ? down : -down) + detourWeight * std::max(across, 0), std::abs(offset.x())};
}

} // namespace

QPoint directionOf(int key)
{
    return {int(key == Qt::Key_Right) - int(key == Qt::Key_Left), int(key == Qt::Key_Down) - int(key == Qt::Key_Up)};
}

bool isControlOf(const QWidget &window, const QWidget &widget)
{
    return (widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy() && widget.isVisible() &&
           widget.isEnabled() && widget.window() == &window;
}

void moveFocus(const QWidget &from, QPoint direction, const QWidget &parent,
               const std::function<QPoint(const QWidget &)> &placeOf)
{
    const QRect start(placeOf(from), from.size());
    QWidget *nearest = nullptr;
    Way shortest;
    for (QWidget *other : parent.findChildren<QWidget *>()) {
        if (!isControlOf(*from.window(), *other))
            continue;
        const auto way = wayBetween(start, {placeOf(*other), other->size()}, direction);
        if (way && (!nearest || *way < shortest)) {
            shortest = *way;
            nearest = other;
        }
    }
    if (nearest)
        nearest->setFocus(Qt::TabFocusReason);
}

void moveFocus(const QWidget &from, QPoint direction)
{
    moveFocus(from, direction, *from.window(),
              [](const QWidget &control) { return control.mapTo(control.window(), QPoint()); });
}

} // namespace recreo
