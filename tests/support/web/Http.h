#pragma once

#include <QMultiHash>
#include <QString>

namespace recreo::test {

using Headers = QMultiHash<QString, QString>;

struct Answer {
    /// 0 if none came.
    int status = 0;
    Headers headers;
    QString body;
};

/// Makes one request to a port of this machine.
Answer request(int port, const QString &method, const QString &target, const Headers &headers = {},
               const QByteArray &body = {});

} // namespace recreo::test
