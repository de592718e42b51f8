#include "view/trainer/map/MapCanvas.h"

#include "view/arcade/Theme.h"
#include "view/arcade/widgets/Controls.h"
#include "view/trainer/art/Drawing.h"
#include "view/trainer/art/Sprites.h"

#include <QHelpEvent>
#include <QToolTip>

#include <ranges>

using namespace Qt::StringLiterals;

namespace recreo::trainer {
namespace {

constexpr double axisBand = 20;
/// Past this many trainers, only the running and the selected one get their lines.
constexpr std::size_t mostLinked = 16;
/// Under this side of a cell, a nest's label is cut down to its identifier and stock.
constexpr double roomyCell = 24;

} // namespace

MapCanvas::MapCanvas()
{
    constexpr int frameMs = 16;
    setObjectName("mapCanvas");
    setMinimumSize(300, 170);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_glide.setInterval(frameMs);
    connect(&m_glide, &QTimer::timeout, this, &MapCanvas::glide);
}

void MapCanvas::setMap(const MapSnapshot &map)
{
    const bool isAnother = map.name != m_map.name;
    m_map = map;
    if (isAnother)
        fitGrid();
    placeTrainers(m_isAnimated && !isAnother && isVisible());
}

void MapCanvas::setSelected(std::optional<TrainerId> trainer)
{
    m_selected = trainer;
    update();
}

void MapCanvas::resizeEvent(QResizeEvent * /*event*/)
{
    fitGrid();
    placeTrainers(false);
}

void MapCanvas::fitGrid()
{
    constexpr double largestCell = 64;
    constexpr double rim = 26; // For the sprites and labels of the outer cells.
    Position last{5, 3};
    for (const NestState &nest : m_map.nests)
        last = {std::max(last.x, nest.position.x), std::max(last.y, nest.position.y)};
    const double widest = (width() - axisBand - rim) / (last.x + 1);
    const double side = std::min({widest, (height() - axisBand - rim) / (last.y + 1), largestCell});
    // A tall map would huddle at the left, so its small cells take up some of the spare width.
    m_cell = {std::max(side, std::min({widest, 2 * side, 1.5 * roomyCell})), side};
    m_sprite = std::round(std::clamp(side * 1.1, 24.0, 58.0));
    const double inset = axisBand + std::max(0.0, (m_sprite - side) / 2 - 6);
    m_origin = {inset, inset};
    m_ground = {};
}

QRectF MapCanvas::boxOf(Position cell) const
{
    return {m_origin + QPointF(cell.x * m_cell.width(), cell.y * m_cell.height()), m_cell};
}

/// Trainers that share a cell with a nest or with each other stand side by side.
void MapCanvas::placeTrainers(bool glides)
{
    constexpr int widestRow = 5;
    std::unordered_map<int, int> crowd;
    const auto keyOf = [](Position cell) { return cell.y * areaSize + cell.x; };
    for (const NestState &nest : m_map.nests)
        crowd[keyOf(nest.position)] = 1;

    // In an order that a change of queue does not disturb.
    std::vector<const VisitorState *> visitors;
    visitors.reserve(m_map.visitors.size());
    for (const VisitorState &visitor : m_map.visitors)
        visitors.push_back(&visitor);
    std::ranges::sort(visitors, {}, &VisitorState::id);

    std::unordered_map<TrainerId, Marker> markers;
    for (const VisitorState *visitor : visitors) {
        const int place = std::min(crowd[keyOf(visitor->position)]++, widestRow);
        const QPointF centre = centreOf(visitor->position);
        const double side = centre.x() + widestRow * m_sprite * 0.6 < width() ? 1 : -1;
        const QPointF goal = centre + QPointF(side * place * m_sprite * 0.62, 0);
        const auto known = m_markers.find(visitor->id);
        markers[visitor->id] = {glides && known != m_markers.end() ? known->second.shown : goal, goal};
    }
    m_markers = std::move(markers);
    if (glides && !m_glide.isActive())
        m_glide.start();
    update();
}

void MapCanvas::glide()
{
    constexpr double sharePerFrame = 0.3;
    bool isMoving = false;
    for (auto &[id, marker] : m_markers) {
        const QPointF way = marker.goal - marker.shown;
        isMoving |= !way.isNull();
        marker.shown = way.manhattanLength() < 1 ? marker.goal : marker.shown + way * sharePerFrame;
    }
    if (isMoving)
        update();
    else
        m_glide.stop();
}

const VisitorState *MapCanvas::trainerAt(QPointF point) const
{
    const auto found = std::ranges::find_if(m_map.visitors, [&](const VisitorState &visitor) {
        return squareAround(m_markers.at(visitor.id).shown, m_sprite * 0.75).contains(point);
    });
    return found == m_map.visitors.end() ? nullptr : &*found;
}

QString MapCanvas::describePoint(QPointF point) const
{
    if (const VisitorState *visitor = trainerAt(point))
        return u"%1 (%2)\n%3"_s.arg(visitor->name, textOf(visitor->position), nameOf(visitor->activity));
    for (const NestState &nest : m_map.nests) {
        if (squareAround(centreOf(nest.position), m_sprite).contains(point)) {
            return tr("Nest of %1 (%2)\n%3 of %4 left")
                .arg(nest.species, textOf(nest.position), QString::number(nest.stock), QString::number(nest.total));
        }
    }
    return {};
}

bool MapCanvas::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(describePoint(help->pos())), this);
    return true;
}

void MapCanvas::mousePressEvent(QMouseEvent *event)
{
    if (const VisitorState *visitor = trainerAt(event->position()))
        emit trainerClicked(visitor->id);
}

void MapCanvas::paintEvent(QPaintEvent * /*event*/)
{
    if (m_ground.isNull() || m_ground.devicePixelRatio() != devicePixelRatioF())
        m_ground = paintGround();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_ground);
    painter.setRenderHint(QPainter::Antialiasing);

    for (const VisitorState &visitor : m_map.visitors) {
        if (m_map.visitors.size() <= mostLinked || visitor.activity == Activity::Running || visitor.id == m_selected)
            paintLinks(painter, visitor);
    }
    painter.setFont(theme::displayFont(m_cell.height() < roomyCell ? 11 : 13));
    for (const NestState &nest : m_map.nests)
        paintNest(painter, nest);
    for (const VisitorState &visitor : m_map.visitors | std::views::reverse)
        paintTrainer(painter, visitor);
}

QPixmap MapCanvas::paintGround() const
{
    // Each map takes its colour from its first nest, so that two are told apart at a glance.
    const float hue = colorOf(m_map.nests.empty() ? Element::Grass : m_map.nests.front().element).hslHueF();
    const QColor ground = QColor::fromHslF(hue, 0.38F, 0.19F);

    QPixmap pixmap = blankPixmap(size(), devicePixelRatioF());
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, rect(), theme::spacing, theme::background);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    const int columns = std::min(areaSize, int((width() - m_origin.x()) / m_cell.width()) + 1);
    const int rows = std::min(areaSize, int((height() - m_origin.y()) / m_cell.height()) + 1);
    painter.fillRect(QRectF(m_origin, boxOf({columns, rows}).topLeft()), ground);
    for (int y = 0; y < rows; ++y) {
        for (int x = y % 2; x < columns; x += 2)
            painter.fillRect(boxOf({x, y}), ground.lighter(112));
    }
    painter.setBrush(theme::withAlpha(theme::text, 0.1));
    painter.setPen(QPen(theme::withAlpha(theme::text, 0.45), 1.5, Qt::DashLine));
    painter.drawRoundedRect(boxOf(entrance), 5, 5);

    painter.setFont(theme::bodyFont(11));
    painter.setPen(theme::muted);
    const int stride = m_cell.height() >= 20 ? 1 : m_cell.height() >= 6 ? 5 : 10;
    for (int index = 0; index < std::max(columns, rows); index += stride) {
        const QPointF centre = centreOf({index, index});
        if (index < columns && centre.x() < width() - axisBand / 2)
            painter.drawText(squareAround({centre.x(), axisBand / 2}, axisBand), Qt::AlignCenter,
                             QString::number(index));
        if (index < rows && centre.y() < height() - axisBand / 2)
            painter.drawText(squareAround({axisBand / 2, centre.y()}, axisBand), Qt::AlignCenter,
                             QString::number(index));
    }
    return pixmap;
}

/// A dotted line to the nest that it walks to, or an arrow to each trainer that it waits for.
void MapCanvas::paintLinks(QPainter &painter, const VisitorState &visitor) const
{
    if (!visitor.nest)
        return;
    const QPointF from = m_markers.at(visitor.id).shown;
    if (visitor.activity != Activity::Blocked) {
        painter.setPen(QPen(theme::withAlpha(colorOf(visitor.id), 0.7), 2.5, Qt::DotLine, Qt::RoundCap));
        painter.drawLine(from, centreOf(m_map.nests[*visitor.nest].position));
        return;
    }
    if (m_map.nests[*visitor.nest].stock > 0)
        return;
    for (const VisitorState &holder : m_map.visitors) {
        if (holder.heldFrom(*visitor.nest) > 0)
            drawArrow(painter, {from, m_markers.at(holder.id).shown}, m_sprite * 0.55, waitPen());
    }
}

void MapCanvas::paintNest(QPainter &painter, const NestState &nest) const
{
    const QPointF centre = centreOf(nest.position);
    painter.setPen(QPen(colorOf(nest.element).darker(150), 2));
    painter.setBrush(theme::withAlpha(theme::background, 0.7));
    painter.drawEllipse(centre + QPointF(0, m_sprite * 0.26), m_sprite * 0.52, m_sprite * 0.24);
    painter.setOpacity(nest.stock > 0 ? 1 : 0.25);
    drawCreature(painter, squareAround(centre - QPointF(0, m_sprite * 0.1), m_sprite), nest.element);
    painter.setOpacity(1);

    const QString name = m_cell.height() < roomyCell ? nest.id : nest.id + u" · "_s + nest.species;
    drawTag(painter, centre + QPointF(0, m_sprite * 0.5 + 7), name + u" ×"_s + QString::number(nest.stock),
            nest.stock > 0 ? theme::text : theme::bad, rect());
}

void MapCanvas::paintTrainer(QPainter &painter, const VisitorState &visitor) const
{
    const QRectF box = squareAround(m_markers.at(visitor.id).shown, std::round(m_sprite * 0.78));
    const bool isSelected = visitor.id == m_selected;
    if (visitor.activity == Activity::Running) {
        painter.setPen(QPen(colorOf(Activity::Running), 2.5));
        painter.setBrush(theme::withAlpha(colorOf(Activity::Running), 0.25));
        painter.drawEllipse(box.adjusted(-4, -4, 4, 4));
    }
    drawTrainer(painter, box, visitor.id, visitor.symbol);
    if (visitor.activity == Activity::Blocked)
        drawPadlock(painter, squareAround(box.bottomRight() - QPointF(3, 5), std::max(13.0, box.width() * 0.45)));
    if (isSelected)
        drawTag(painter, {box.center().x(), box.top() - 12}, visitor.name, colorOf(visitor.id), rect());
}

} // namespace recreo::trainer
