#include "controller/trainer/PokedexOpener.h"

#include "model/trainer/simulation/Background.h"
#include "view/trainer/start/ReadingDialog.h"

#include <QFutureWatcher>

namespace recreo::trainer {

void openPokedex(QWidget &view, const QString &folder, const std::function<void(Pokedex)> &opened)
{
    auto *dialog = new ReadingDialog(&view);
    auto *watcher = new QFutureWatcher<Pokedex>(dialog);
    QFuture<Pokedex> reading = readInBackground(folder);
    QObject::connect(watcher, &QFutureWatcherBase::progressValueChanged, dialog, &ReadingDialog::setProgress);
    QObject::connect(dialog, &QDialog::rejected, watcher, &QFutureWatcherBase::cancel);
    QObject::connect(dialog, &QObject::destroyed, dialog, [reading]() mutable { reading.cancel(); });
    QObject::connect(watcher, &QFutureWatcherBase::finished, dialog, [=, &view] {
        if (watcher->isCanceled())
            return;
        Pokedex pokedex = watcher->result();
        dialog->accept();
        if (pokedex.root.isEmpty())
            ReadingDialog::tellNotAPokedex(&view, describe(pokedex.problems.front(), Translator()));
        else
            opened(std::move(pokedex));
    });
    watcher->setFuture(reading);
    dialog->open();
}

} // namespace recreo::trainer
