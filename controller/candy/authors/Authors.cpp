#include "controller/candy/authors/Authors.h"

#include "model/arcade/storage/Storage.h"
#include "view/candy/authors/AuthorsDialog.h"

namespace recreo::candy {

void openAuthors(Storage &storage, QWidget *parent)
{
    auto *dialog = new AuthorsDialog(parent);
    const auto reload = [&storage, dialog] {
        dialog->setClaims(storage.read([](Database &database) { return AuthorRepository(database).claims(); }));
    };
    QObject::connect(&storage, &Storage::changedElsewhere, dialog, reload);
    QObject::connect(dialog, &AuthorsDialog::releaseRequested, dialog, [&storage, dialog, reload](AuthorId author) {
        storage.write([author](Database &database) { AuthorRepository(database).release(author); }, dialog, reload);
    });
    reload();
    dialog->open();
}

} // namespace recreo::candy
