#include "model/heavenless/story/Saves.h"

namespace recreo::heavenless {
namespace {

constexpr SaveSlot storySlot{gameId, QLatin1StringView("story")};
constexpr SaveSlot assistSlot{gameId, QLatin1StringView("assist")};

} // namespace

Saved Saves::load() const
{
    const std::optional<QJsonObject> story = m_documents.load(storySlot);
    const std::optional<Progress> progress = story ? Progress::fromJson(*story) : std::nullopt;
    const QJsonObject assist = m_documents.load(assistSlot).value_or(QJsonObject());
    return {progress, story && !progress, {assist["slowerBullets"].toBool(), assist["moreHealth"].toBool()}};
}

void Saves::store(const Progress &progress)
{
    m_documents.store(storySlot, progress.toJson());
}

void Saves::store(Assist assist)
{
    m_documents.store(assistSlot,
                      {{"version", 1}, {"slowerBullets", assist.slowerBullets}, {"moreHealth", assist.moreHealth}});
}

} // namespace recreo::heavenless
