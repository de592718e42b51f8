#include "view/arcade/screens/BackupDialogs.h"

#include "view/arcade/widgets/Question.h"

#include <QDate>
#include <QDir>
#include <QProgressBar>

using namespace Qt::StringLiterals;

namespace recreo {

void BackupDialogs::chooseTarget(const FileChooser::Chosen &chosen) const
{
    FileChooser{m_window, tr("Back up all data"), tr("Recreo backups (*.sqlite)")}.saveFile(
        u"recreo-%1.sqlite"_s.arg(QDate::currentDate().toString(Qt::ISODate)), chosen);
}

void BackupDialogs::chooseBackup(const FileChooser::Chosen &chosen) const
{
    FileChooser{m_window, tr("Restore a backup"), tr("Recreo backups (*.sqlite)")}.openFile(chosen);
}

void BackupDialogs::confirmRestore(const QString &file, const std::function<void()> &confirmed) const
{
    Question::confirm(m_window, tr("Restore a backup"),
                      tr("All players, progress, levels and settings will be replaced by those in %1. "
                         "A copy of the present ones will be kept.")
                          .arg(QDir::toNativeSeparators(file)),
                      tr("Restore"), confirmed);
}

QDialog *BackupDialogs::showWork() const
{
    auto *dialog = new Question(m_window, tr("Copying data…"), {});
    auto *bar = new QProgressBar;
    bar->setMaximum(0);
    dialog->addWidget(bar);
    dialog->addCancel();
    dialog->open();
    return dialog;
}

void BackupDialogs::reportBackup(const QString &file) const
{
    Question::inform(m_window, tr("Backup saved"),
                     tr("All players, progress, levels and settings are in %1.").arg(QDir::toNativeSeparators(file)));
}

void BackupDialogs::reportRestore(const QString &keptFile) const
{
    Question::inform(
        m_window, tr("Backup restored"),
        tr("To go back to the data that it replaced, restore %1.").arg(QDir::toNativeSeparators(keptFile)));
}

void BackupDialogs::reportFailure(const QString &message) const
{
    Question::inform(m_window, tr("Nothing was changed"), message);
}

} // namespace recreo
