#pragma once

#include <QStyledItemDelegate>

namespace recreo::candy {

class LevelListModel;
class ObjectiveTableModel;

/// Frames the current cell only where no selection already shows where the keyboard is.
class RowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override;
};

/// Puts an objective's candy before its sentence.
class SentenceDelegate : public RowDelegate {
public:
    SentenceDelegate(const ObjectiveTableModel &model, QObject *parent) : RowDelegate(parent), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override;

private:
    static constexpr int iconSide = 20;

    const ObjectiveTableModel &m_model;
};

/// Fits a level's objectives in a narrow cell: each is its candy and "×3" for explosions, or "5+" for a big one.
class ObjectiveBadgesDelegate : public RowDelegate {
public:
    ObjectiveBadgesDelegate(const LevelListModel &model, QObject *parent) : RowDelegate(parent), m_model(model) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override;

private:
    const LevelListModel &m_model;
};

} // namespace recreo::candy
