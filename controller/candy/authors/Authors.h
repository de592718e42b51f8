#pragma once

class QWidget;

namespace recreo {
class Storage;
}

namespace recreo::candy {

/// Opens the dialog where an administrator releases the names claimed on the web pages.
void openAuthors(Storage &storage, QWidget *parent);

} // namespace recreo::candy
