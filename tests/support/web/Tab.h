#pragma once

#include "model/candy/levels/StoredLevel.h"
#include "tests/support/web/Http.h"

#include <QMap>
#include <QStringList>

#include <memory>

namespace recreo::test {

class WebServer;

/// A tab of a browser that runs no script: it keeps cookies, follows redirects and sends back the page's fields.
/// A copy is another tab of the same browser, on the same page.
class Tab {
public:
    explicit Tab(const WebServer &server);
    /// A new browser that has signed in.
    Tab(const WebServer &server, const QString &name);

    Tab &open(const QString &address);
    Tab &reload() { return open(m_address); }
    Tab &set(const QString &field, const QString &value);
    Tab &untick(const QString &field);
    /// Sends the fields to `action`, as a button with that value does.
    Tab &press(const QString &action, const QString &argument = {});
    Tab &press(const QString &action, candy::LevelId level) { return press(action, QString::number(qint64(level))); }

    Tab &signIn(const QString &name, const QString &key = {});
    Tab &addObjective(const QString &type, const QString &color, const QString &count);
    /// Starts a new level with no objectives, and saves it.
    Tab &createLevel(const QString &name);

    const Answer &answer() const { return m_answer; }
    const QString &address() const { return m_address; }
    QString value(const QString &field) const { return m_fields.value(field); }
    /// The text inside the element with that id, which holds no element of its own kind.
    QString text(const QString &id) const;
    QString fault(const QString &field) const { return text(field + "-fault"); }
    QString notice() const { return text("notice"); }
    QStringList listedNames() const;
    QString cookieHeader() const;
    QByteArray encodedFields() const;

    /// Sent with every request.
    Headers headers;

private:
    void load(const QString &method, const QString &address, const QByteArray &body);
    void readFields();

    int m_port;
    std::shared_ptr<QMap<QString, QString>> m_cookies = std::make_shared<QMap<QString, QString>>();
    QString m_address;
    Answer m_answer;
    QMap<QString, QString> m_fields;
};

} // namespace recreo::test
