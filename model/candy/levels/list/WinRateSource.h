#pragma once

#include "model/candy/levels/StoredLevel.h"

#include <QObject>

#include <optional>

namespace recreo::candy {

/// What fills a level list's win-rate column.
class WinRateSource : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// From 0 to 1, or empty until it is known. Only rows that are being shown are asked for.
    virtual std::optional<double> winRate(const StoredLevel &stored) = 0;

signals:
    /// Some rate has come in, or is no longer valid.
    void changed();
};

} // namespace recreo::candy
