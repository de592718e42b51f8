#pragma once

#include "controller/arcade/Services.h"
#include "model/arcade/players/SaveRepository.h"
#include "model/realtime/input/Bindings.h"
#include "view/realtime/PlayView.h"
#include "view/realtime/input/ControlNames.h"

namespace recreo::realtime {

/// One player's controls in one game: it stores them, and runs the panels that remap them.
class ControlsEditor : public QObject {
    Q_OBJECT

public:
    using Defaults = std::function<std::vector<Binding>()>;

    ControlsEditor(Storage &storage, PlayerId player, GameId game, PlayView &view, Defaults defaults);

    void load();
    /// With their labels in the present language.
    Bindings bindings() const;
    ControlNames names() const { return ControlNames(m_caps); }
    void learnKeyCap(Qt::Key place, Qt::Key cap);

    /// Whether the player has been shown how to play.
    bool wasIntroduced() const { return m_wasIntroduced; }
    void setIntroduced();

    void open(std::function<void()> back);
    /// Whether it was waiting for a control, and so took this one.
    bool offer(Pad control);

signals:
    void changed();

private:
    void showTable(const QString &focus = {});
    void ask(ActionId action);
    Panel questionPanel(ActionId action);
    void answer(std::optional<Control> control);
    void save();

    Storage &m_storage;
    PlayerId m_player;
    SaveSlot m_slot;
    PlayView &m_view;
    Defaults m_defaults;

    /// Empty for the defaults, so that a release can improve them.
    QJsonObject m_remapped;
    KeyCaps m_caps;
    bool m_wasIntroduced = false;

    std::function<void()> m_back;
    std::optional<ActionId> m_awaited;
};

} // namespace recreo::realtime
