#include "model/candy/levels/files/PackParser.h"

#include "model/arcade/text/Names.h"
#include "model/candy/levels/StoredLevel.h"
#include "model/candy/levels/files/ObjectReader.h"
#include "model/candy/levels/files/Vocabulary.h"

#include <QHash>

#include <nlohmann/json.hpp>

#include <istream>

namespace recreo::candy {
namespace {

/// Lets the parser read bytes in place, and tells how far it has got.
class ByteSource : public std::streambuf {
public:
    explicit ByteSource(const QByteArray &text)
    {
        char *first = const_cast<char *>(text.constData()); // The get area is never written to.
        setg(first, first, first + text.size());
    }
    qsizetype offset() const { return gptr() - eback(); }
};

PackFault::Problem syntaxProblemAt(QByteArrayView text, qsizetype offset)
{
    if (offset >= text.size())
        return PackFault::Problem::CutShort;
    const QByteArrayView rest = text.sliced(offset);
    if (rest.startsWith("//") || rest.startsWith("/*") || rest.startsWith('#'))
        return PackFault::Problem::Comment;
    if ((rest.startsWith(']') || rest.startsWith('}')) && text.first(offset).trimmed().endsWith(','))
        return PackFault::Problem::TrailingComma;
    return PackFault::Problem::BrokenJson;
}

/// Builds JSON values from the parser's events, but hands each level over as it ends instead of keeping it.
class PackBuilder final : public nlohmann::json::json_sax_t {
public:
    PackBuilder(const QByteArray &text, const ProgressReport &progress)
        : m_text(text), m_source(text), m_progress(progress)
    {
    }

    PackReading build()
    {
        std::istream stream(&m_source);
        if (nlohmann::json::sax_parse(stream, this) && m_source.offset() < m_text.size())
            stopHere(PackFault::Problem::BrokenJson); // The parser takes a zero byte for the end.
        else if (!m_hasStopped)
            checkEnvelope();
        if (isNewer())
            m_reading.faults = {{PackFault::Problem::NewerVersion}};
        if (!m_reading.faults.empty())
            m_reading.levels.clear();
        return std::move(m_reading);
    }

    bool null() override { return add(QJsonValue::Null); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(double(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(double(value)); }
    bool number_float(number_float_t value, const string_t &text) override
    {
        // Where a point groups thousands, 4.000 is not 4. Kept as text, it is refused.
        const bool mayBeGrouped = text.size() > 4 && text[text.size() - 4] == '.';
        return mayBeGrouped ? add(QString::fromStdString(text)) : add(value);
    }
    bool string(string_t &text) override { return add(QString::fromStdString(text)); }
    bool binary(binary_t & /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(true); }
    bool start_array(std::size_t /*size*/) override { return open(false); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t &text) override
    {
        Container &container = m_open.back();
        container.key = QString::fromStdString(text);
        if (container.object.contains(container.key)) {
            // No line or column, which would take a pass over the file for each such fault.
            PackFaults &faults = m_open.size() > 2 && m_open[1].holdsLevels ? m_levelFaults : m_reading.faults;
            faults.push_back({PackFault::Problem::RepeatedKey, container.key});
        }
        return true;
    }

    bool parse_error(std::size_t bytesRead, const std::string & /*token*/,
                     const nlohmann::json::exception & /*error*/) override
    {
        const auto offset = qsizetype(bytesRead) - 1;
        return stop(faultAt(syntaxProblemAt(m_text, offset), m_text, offset));
    }

private:
    static constexpr std::size_t maxDepth = 32;
    static constexpr int maxValuesPerLevel = 2'000;
    static constexpr std::size_t maxFaults = 1'000'000;

    struct Container {
        bool isObject = false;
        bool holdsLevels = false;
        QJsonObject object{};
        QJsonArray array{};
        /// Where the object's next value goes.
        QString key{};
    };

    bool open(bool isObject)
    {
        if (m_open.empty() && !isObject)
            return stop({PackFault::Problem::NotAPack});
        if (m_open.size() == maxDepth)
            return stopHere(PackFault::Problem::TooIntricate);
        m_open.push_back({isObject, !isObject && m_open.size() == 1 && m_open.back().key == key::levels});
        return true;
    }

    bool close()
    {
        const Container closed = std::move(m_open.back());
        m_open.pop_back();
        return closed.isObject ? add(closed.object) : add(closed.array);
    }

    bool add(const QJsonValue &value)
    {
        if (m_open.empty()) {
            m_envelope = value.toObject();
            return true;
        }
        Container &container = m_open.back();
        if (container.holdsLevels)
            return addLevel(value);
        if (container.isObject)
            container.object.insert(container.key, value);
        else
            container.array.append(value);
        return ++m_valueCount <= maxValuesPerLevel || stopHere(PackFault::Problem::TooIntricate);
    }

    bool addLevel(const QJsonValue &value)
    {
        if (std::ssize(m_reading.levels) == maxLevelCount)
            return stop({PackFault::Problem::TooManyLevels});
        auto [entry, faults] = readLevel(value);
        faults.insert(faults.end(), m_levelFaults.begin(), m_levelFaults.end());
        const int number = int(m_reading.levels.size()) + 1;
        if (!entry.level.name.isEmpty()) {
            int &first = m_numberByName[caseKey(entry.level.name)];
            if (first == 0)
                first = number;
            else
                faults.push_back({PackFault::Problem::RepeatedName, key::name, QString::number(first)});
        }
        for (PackFault &fault : faults) {
            fault.levelNumber = number;
            fault.levelName = entry.level.name;
            m_reading.faults.push_back(std::move(fault));
        }
        m_reading.levels.push_back(std::move(entry));
        m_levelFaults.clear();
        m_valueCount = 0;
        m_progress(m_source.offset(), m_text.size());
        return m_reading.faults.size() < maxFaults || stop({PackFault::Problem::TooManyFaults});
    }

    bool stop(PackFault fault)
    {
        if (!m_open.empty())
            m_envelope = m_open.front().object;
        m_reading.faults.push_back(std::move(fault));
        m_hasStopped = true;
        return false;
    }

    bool stopHere(PackFault::Problem problem) { return stop(faultAt(problem, m_text, m_source.offset() - 1)); }

    bool hasOurFormat() const
    {
        return m_envelope.value(key::format).toString().trimmed().compare(packFormat, Qt::CaseInsensitive) == 0;
    }

    bool isNewer() const { return hasOurFormat() && wholeNumber(m_envelope.value(key::version)) > packVersion; }

    void checkEnvelope()
    {
        PackFaults faults;
        ObjectReader reader(m_envelope, {key::format, key::version, key::levels}, {}, faults);
        const bool hasLevels = reader.list(key::levels).has_value();
        if (!hasOurFormat() && (m_envelope.contains(key::format) || !hasLevels)) {
            m_reading.faults = {{PackFault::Problem::NotAPack}};
            return;
        }
        if (reader.number(key::version).value_or(packVersion) != packVersion)
            reader.report(PackFault::Problem::NotAPack, key::version);
        m_reading.faults.insert(m_reading.faults.begin(), faults.begin(), faults.end());
    }

    const QByteArray &m_text;
    ByteSource m_source;
    const ProgressReport &m_progress;

    std::vector<Container> m_open;
    /// The outer object, with an empty list in place of its levels.
    QJsonObject m_envelope;
    int m_valueCount = 0;
    PackFaults m_levelFaults;
    QHash<QString, int> m_numberByName;
    PackReading m_reading;
    bool m_hasStopped = false;
};

} // namespace

PackReading parsePack(const QByteArray &text, const ProgressReport &progress)
{
    return PackBuilder(text, progress).build();
}

PackFault faultAt(PackFault::Problem problem, const QByteArray &text, qsizetype offset)
{
    constexpr qsizetype excerptLength = 30;
    const QByteArrayView before = QByteArrayView(text).first(std::clamp<qsizetype>(offset, 0, text.size()));
    const qsizetype lineStart = before.lastIndexOf('\n') + 1;
    const QString lead = QString::fromUtf8(before.sliced(lineStart));
    const QString culprit = QString::fromUtf8(text.mid(before.size(), 4)).left(1);
    return {.problem = problem,
            .detail = QString(lead.right(excerptLength) + culprit).trimmed(),
            .line = int(before.count('\n')) + 1,
            .column = int(characterCount(lead)) + 1};
}

} // namespace recreo::candy
