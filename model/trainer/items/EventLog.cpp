#include "model/trainer/items/EventLog.h"

#include "model/trainer/text/EventText.h"

#include <iterator>

namespace recreo::trainer {
namespace {

bool isHighlight(const Event &event)
{
    using enum Event::Kind;
    const bool isServedAtOnce = event.kind == Blocked && event.number > 0;
    return !isServedAtOnce && event.kind != Dispatched && event.kind != Moved && event.kind != Requeued;
}

} // namespace

void EventLog::append(const Journal &events)
{
    Journal highlights;
    std::ranges::copy_if(events, std::back_inserter(highlights), isHighlight);
    appendTo(m_highlights, highlights);
    appendTo(m_everything, events);
}

void EventLog::appendTo(std::deque<Event> &list, std::span<const Event> events)
{
    if (events.empty())
        return;
    events = events.last(std::min(events.size(), maxEvents));
    const bool isShown = &list == &shown();
    if (const int excess = int(list.size() + events.size()) - int(maxEvents); excess > 0) {
        if (isShown)
            beginRemoveRows({}, 0, excess - 1);
        list.erase(list.begin(), list.begin() + excess);
        if (isShown)
            endRemoveRows();
    }
    if (isShown)
        beginInsertRows({}, int(list.size()), int(list.size() + events.size()) - 1);
    list.insert(list.end(), events.begin(), events.end());
    if (isShown)
        endInsertRows();
}

void EventLog::clear()
{
    beginResetModel();
    m_highlights.clear();
    m_everything.clear();
    endResetModel();
}

void EventLog::setDetail(Detail detail)
{
    beginResetModel();
    m_detail = detail;
    endResetModel();
}

int EventLog::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(shown().size());
}

QVariant EventLog::data(const QModelIndex &index, int role) const
{
    return role == Qt::DisplayRole ? describe(at(index.row()), Translator()) : QVariant();
}

} // namespace recreo::trainer
