#pragma once

#include "model/trainer/rules/Event.h"

#include <QAbstractListModel>

#include <deque>
#include <span>

namespace recreo::trainer {

/// The latest events, oldest first. Each is worded when shown, in the language of that moment.
class EventLog : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr std::size_t maxEvents = 2000;

    enum class Detail { Highlights, EveryStep };

    void append(const Journal &events);
    void clear();
    void setDetail(Detail detail);

    const Event &at(int row) const { return shown()[row]; }
    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    const std::deque<Event> &shown() const { return m_detail == Detail::Highlights ? m_highlights : m_everything; }
    void appendTo(std::deque<Event> &list, std::span<const Event> events);

    Detail m_detail = Detail::Highlights;
    std::deque<Event> m_highlights;
    std::deque<Event> m_everything;
};

} // namespace recreo::trainer
