#pragma once

#include <QPoint>

#include <functional>

class QWidget;

namespace recreo {

/// One step that way, or null for a key that is not an arrow.
QPoint directionOf(int key);

/// Whether Tab and the arrows may stop at `widget` now.
bool isControlOf(const QWidget &window, const QWidget &widget);

/// Gives the focus to the nearest control of `parent` in `direction`. Past the top or the bottom it comes round.
/// `placeOf` gives a control's top left corner.
void moveFocus(const QWidget &from, QPoint direction, const QWidget &parent,
               const std::function<QPoint(const QWidget &)> &placeOf);
/// The same, among all the controls of its window.
void moveFocus(const QWidget &from, QPoint direction);

} // namespace recreo
