#include "model/candy/levels/store/EditorDraftRepository.h"

#include "model/candy/levels/files/LevelJson.h"
#include "model/candy/progress/Progress.h"

using namespace Qt::StringLiterals;

namespace recreo::candy {
namespace {

constexpr SaveSlot draftSlot{gameId, "level-draft"_L1};
constexpr int draftVersion = 1;

} // namespace

std::optional<LevelDraft> EditorDraftRepository::load() const
{
    const QJsonObject document = m_saves.load(draftSlot).value_or(QJsonObject());
    if (document["version"_L1] != draftVersion)
        return std::nullopt;
    LevelDraft draft{readLevel(document["level"_L1]).first.level, document["scoreOnly"_L1].toBool(), {}};
    if (document.contains("id"_L1))
        draft.origin = {LevelId(document["id"_L1].toInteger()), document["revision"_L1].toInt()};
    return draft;
}

void EditorDraftRepository::store(const std::optional<LevelDraft> &draft)
{
    if (!draft) {
        m_saves.remove(draftSlot);
        return;
    }
    QJsonObject document{
        {"version", draftVersion}, {"level", levelToJson(draft->level)}, {"scoreOnly", draft->scoreOnly}};
    if (draft->origin) {
        document.insert("id"_L1, qint64(draft->origin->id));
        document.insert("revision"_L1, draft->origin->revision);
    }
    m_saves.store(draftSlot, document);
}

} // namespace recreo::candy
