#pragma once

#include "controller/arcade/Screen.h"

#include <memory>
#include <vector>

namespace recreo {

class MainWindow;

/// The stack of screens, of which the window shows the top one.
/// A screen that leaves is deleted later, so it may call these from its own slots.
class Navigator : public QObject {
    Q_OBJECT

public:
    explicit Navigator(MainWindow &window) : m_window(window) {}
    ~Navigator() override;

    void push(std::unique_ptr<Screen> screen);
    /// Swaps the top screen for another.
    void replace(std::unique_ptr<Screen> screen);
    /// Makes it the only screen.
    void reset(std::unique_ptr<Screen> screen);
    void pop();
    /// Null before the first is shown.
    Screen *top() const { return m_stack.empty() ? nullptr : m_stack.back(); }

signals:
    /// The last screen was popped.
    void emptied();

private:
    void change(std::size_t kept, std::unique_ptr<Screen> added);

    MainWindow &m_window;
    std::vector<Screen *> m_stack; // Owned as children.
};

} // namespace recreo
