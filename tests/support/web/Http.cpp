#include "tests/support/web/Http.h"

#include <httplib.h>

namespace recreo::test {

Answer request(int port, const QString &method, const QString &target, const Headers &headers, const QByteArray &body)
{
    httplib::Request request;
    request.method = method.toStdString();
    request.path = target.toStdString();
    request.body = body.toStdString();
    for (const auto [name, value] : headers.asKeyValueRange())
        request.set_header(name.toStdString(), value.toStdString());

    httplib::Client client("127.0.0.1", port);
    client.set_url_encode(false);
    client.set_tcp_nodelay(true);
    client.set_read_timeout(std::chrono::minutes(2));
    const httplib::Result result = client.send(request);
    if (!result)
        return {};
    Answer answer{result->status, {}, QString::fromStdString(result->body)};
    for (const auto &[name, value] : result->headers)
        answer.headers.insert(QString::fromStdString(name), QString::fromStdString(value));
    return answer;
}

} // namespace recreo::test
