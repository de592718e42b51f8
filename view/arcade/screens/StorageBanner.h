#pragma once

#include "model/arcade/storage/StorageError.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace recreo {

/// Says, above every screen, that the database failed.
class StorageBanner : public QFrame {
    Q_OBJECT

public:
    enum class Changes { Safe, Unsaved };

    StorageBanner();

    /// If it already shows, it blinks.
    void present(const StorageError &error, Changes changes);

signals:
    /// The user asks for a retry, or dismisses a fault that needs none.
    void answered();

private:
    void setTexts();

    StorageError m_error;
    Changes m_changes = Changes::Safe;
    QLabel *m_fault;
    QPushButton *m_answer;
};

} // namespace recreo
