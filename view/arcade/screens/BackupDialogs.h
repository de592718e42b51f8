#pragma once

#include "view/arcade/widgets/FileChooser.h"

#include <QCoreApplication>

class QDialog;

namespace recreo {

/// All that is asked and said while backing up and restoring.
class BackupDialogs {
    Q_DECLARE_TR_FUNCTIONS(recreo::BackupDialogs)

public:
    explicit BackupDialogs(QWidget &window) : m_window(&window) {}

    void chooseTarget(const FileChooser::Chosen &chosen) const;
    void chooseBackup(const FileChooser::Chosen &chosen) const;
    void confirmRestore(const QString &file, const std::function<void()> &confirmed) const;
    /// Cancelling rejects the dialog.
    QDialog *showWork() const;

    void reportBackup(const QString &file) const;
    void reportRestore(const QString &keptFile) const;
    void reportFailure(const QString &message) const;

private:
    QWidget *m_window;
};

} // namespace recreo
