#include "view/trainer/start/ReadingDialog.h"

#include <QProgressBar>

namespace recreo::trainer {

ReadingDialog::ReadingDialog(QWidget *parent)
    : Question(parent, tr("Reading the Pokedex…"), {}), m_bar(new QProgressBar)
{
    addWidget(m_bar);
    addCancel();
}

void ReadingDialog::setProgress(int percent)
{
    m_bar->setValue(percent);
}

void ReadingDialog::tellNotAPokedex(QWidget *parent, const QString &reason)
{
    inform(parent, tr("That folder cannot be opened"), reason);
}

} // namespace recreo::trainer
