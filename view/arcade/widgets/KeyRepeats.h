#pragma once

#include <QObject>

namespace recreo {

/// Marks the repeats of a held key that Qt misses, in every window, for as long as its parent lives.
/// X11 sends each repeat as a release and a press with the same time. Qt knows them for one only if the press is
/// already queued when it reads the release, which on a busy machine it often is not.
class KeyRepeats : public QObject {
public:
    explicit KeyRepeats(QObject *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    int m_releasedKey = 0;
    quint64 m_releaseTime = 0;
};

} // namespace recreo
