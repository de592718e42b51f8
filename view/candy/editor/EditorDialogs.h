#pragma once

#include <QCoreApplication>
#include <QFileDialog>

#include <functional>

namespace recreo::candy {

/// The editor's questions and reports. Each opens at once, and calls back only if it is not cancelled.
class EditorDialogs {
    Q_DECLARE_TR_FUNCTIONS(recreo::candy::EditorDialogs)

public:
    using Answer = std::function<void()>;
    using PathAnswer = std::function<void(const QString &)>;

    explicit EditorDialogs(QWidget &parent) : m_parent(parent) {}

    void askAboutChanges(const QString &name, Answer save, Answer discard) const;
    void confirmRevert(Answer revert) const;
    void confirmRestore(Answer restore) const;
    void confirmReplace(int levelCount, Answer replace) const;
    void chooseFile(QFileDialog::AcceptMode mode, PathAnswer chosen);

    void inform(const QString &title, const QString &text) const;
    /// Shows the first lines of a list of `count`, which are worded only as they are needed.
    void report(const QString &title, const QString &text, qsizetype count,
                const std::function<QString(qsizetype)> &line) const;

private:
    QWidget &m_parent;
    QString m_lastFolder;
};

} // namespace recreo::candy
