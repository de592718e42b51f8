#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace recreo {

/// What to ask of a file dialog. Each call opens one, named "fileDialog", and returns at once.
struct FileChooser {
    using Chosen = std::function<void(const QString &path)>;

    void openFile(const Chosen &chosen) const;
    void openFiles(const std::function<void(const QStringList &paths)> &chosen) const;
    void openFolder(const Chosen &chosen) const;
    /// A typed name with no suffix gets that of `suggestedName`.
    void saveFile(const QString &suggestedName, const Chosen &chosen) const;

    QWidget *parent = nullptr;
    QString title;
    /// Such as "Level files (*.json)". "All files" is always offered too.
    QString filter = {};
    /// By default, where the last dialog was left.
    QString folder = {};
};

} // namespace recreo
