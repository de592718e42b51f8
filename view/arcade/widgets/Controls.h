#pragma once

#include "view/arcade/widgets/Art.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include <functional>

// Standard widgets in the theme's roles. `name` is the object name that tests find them by.
namespace recreo {

enum class TextRole { Body, Muted, Fault, Good, Heading, Title, Figure };
enum class ButtonRole { Normal, Primary, Danger };

/// Always plain text, so it is safe for names that users typed.
QLabel *makeLabel(TextRole role = TextRole::Body, const char *name = "");
/// A label that wraps.
QLabel *makeParagraph(TextRole role = TextRole::Body, const char *name = "");
void setRole(QLabel *label, TextRole role);

/// Enter presses it, as Space does.
QPushButton *makeButton(const char *name, ButtonRole role = ButtonRole::Normal);
/// Name it with setPurpose().
QPushButton *makeIconButton(const char *name, Icon picture);
void setRole(QPushButton *button, ButtonRole role);

QFrame *makePanel();

/// Sets the accessible name and the tooltip of a control that shows no text.
void setPurpose(QWidget *widget, const QString &purpose);
/// Shows `fault` in `label` and outlines `field`. An empty one hides both.
void showFault(QWidget *field, QLabel *label, const QString &fault);

/// Users' text for a tooltip, where Qt would guess at rich text.
QString plainToolTip(const QString &text);
/// Users' text for a button, menu or tab, where "&" would mark a shortcut.
QString withoutMnemonic(QString text);

/// Calls `setTexts` now, and again whenever the language changes.
void translateWith(QWidget *widget, std::function<void()> setTexts);

/// Calls `action` when `key` is pressed while `screen` shows.
void addShortcut(QWidget *screen, const QKeySequence &key, const std::function<void()> &action);

} // namespace recreo
