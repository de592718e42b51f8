#pragma once

#include <QColor>
#include <QFont>

/// Recreo's one look. `resources/arcade/theme.qss` names these colors as `@accent` and so on.
/// Each text color has a contrast of at least 4.5:1 on the three grounds.
namespace recreo::theme {

inline constexpr QColor background{0x1e, 0x10, 0x30};
inline constexpr QColor surface{0x2d, 0x1a, 0x46};
inline constexpr QColor raised{0x43, 0x2a, 0x66};
inline constexpr QColor outline{0x78, 0x5a, 0xa3};

inline constexpr QColor text{0xfb, 0xf3, 0xff};
inline constexpr QColor muted{0xcd, 0xb9, 0xe3};
inline constexpr QColor accent{0xff, 0xb8, 0x4d};
inline constexpr QColor good{0x7b, 0xe0, 0xa0};
inline constexpr QColor bad{0xff, 0x9e, 0xab};
inline constexpr QColor focus{0x8f, 0xe3, 0xff};
inline constexpr QColor onAccent{0x2e, 0x15, 0x05};

/// Around a screen, between its parts, and at a panel's corners.
inline constexpr int margin = 20;
inline constexpr int spacing = 12;
inline constexpr int radius = 16;

/// For titles, scores and all that is painted on a game.
QFont displayFont(int pixelSize);
QFont bodyFont(int pixelSize = 15);

QColor withAlpha(QColor color, double alpha);

/// Dresses the whole application.
void apply();

} // namespace recreo::theme
