#include "view/breakout/editor/EditorView.h"

#include "view/arcade/widgets/Controls.h"
#include "view/arcade/widgets/ScreenHeader.h"
#include "view/breakout/Names.h"
#include "view/breakout/editor/WallCanvas.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace recreo::breakout {
namespace {

QLineEdit *makeNameField(const char *name)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setMaxLength(maxNameLength);
    return field;
}

} // namespace

EditorView::EditorView()
    : m_canvas(new WallCanvas),
      m_brushes(new QButtonGroup(this)),
      m_mirror(new QCheckBox),
      m_name(makeNameField("levelName")),
      m_author(makeNameField("levelAuthor")),
      m_verdict(makeParagraph(TextRole::Muted, "verdict")),
      m_undo(makeIconButton("undo", Icon::Undo)),
      m_redo(makeIconButton("redo", Icon::Redo))
{
    QLabel *hint = makeParagraph(TextRole::Muted);
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(theme::margin, theme::margin, theme::margin, theme::margin);
    grid->setSpacing(theme::spacing);
    grid->addWidget(buildHeader(), 0, 0, 1, 2);
    grid->addWidget(m_canvas, 1, 0);
    grid->addWidget(m_verdict, 2, 0);
    grid->addWidget(hint, 3, 0);
    grid->addWidget(buildTools(), 1, 1, 3, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);
    m_verdict->setMinimumHeight(2 * fontMetrics().lineSpacing()); // The grid must not move under the brush.
    setFocusProxy(m_canvas);

    translateWith(this, [this, hint] {
        m_canvas->setAccessibleName(tr("Grid of bricks"));
        hint->setText(tr(
            "Drag to paint; the right button erases. On the keyboard: arrows, Space, Delete, and 1 to 7 for the brushes."));
        showVerdict();
    });
}

QWidget *EditorView::buildHeader()
{
    auto *header = new ScreenHeader;
    QPushButton *test = makeButton("test");
    QPushButton *save = makeButton("save", ButtonRole::Primary);
    test->setIcon(icon(Icon::Play));
    const auto add = [&](QPushButton *button, const QKeySequence &key, void (EditorView::*signal)()) {
        header->addWidget(button);
        connect(button, &QPushButton::clicked, this, signal);
        addShortcut(this, key, [button] { button->click(); });
    };
    add(m_undo, QKeySequence::Undo, &EditorView::undoRequested);
    add(m_redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z, &EditorView::redoRequested);
    add(test, Qt::Key_F5, &EditorView::testRequested);
    add(save, QKeySequence::Save, &EditorView::saveRequested);
    addShortcut(this, Qt::CTRL | Qt::Key_Y, [this] { m_redo->click(); });
    addShortcut(this, Qt::Key_Escape, [this] { emit backRequested(); });
    connect(header, &ScreenHeader::backRequested, this, &EditorView::backRequested);

    translateWith(header, [=, this] {
        header->setTitle(tr("Level editor"));
        setPurpose(m_undo, tr("Undo"));
        setPurpose(m_redo, tr("Redo"));
        test->setText(tr("Test (F5)"));
        save->setText(tr("Save"));
    });
    return header;
}

QWidget *EditorView::buildTools()
{
    QFrame *panel = makePanel();
    panel->setFixedWidth(250);
    auto *column = new QVBoxLayout(panel);
    column->setContentsMargins(QMargins() + theme::spacing);
    QLabel *nameLabel = makeLabel(TextRole::Muted);
    QLabel *authorLabel = makeLabel(TextRole::Muted);
    for (const QLineEdit *field : {m_name, m_author})
        connect(field, &QLineEdit::textEdited, this, &EditorView::namesEdited);
    for (QWidget *widget : std::initializer_list<QWidget *>{nameLabel, m_name, authorLabel, m_author})
        column->addWidget(widget);
    column->addSpacing(theme::spacing / 2);
    addBrushes(*column);

    m_mirror->setObjectName("mirror");
    QPushButton *flip = makeButton("flip");
    QPushButton *clear = makeButton("clear");
    auto *row = new QHBoxLayout;
    row->addWidget(flip);
    row->addWidget(clear);
    column->addWidget(m_mirror);
    column->addLayout(row);
    column->addStretch();
    connect(m_mirror, &QCheckBox::toggled, m_canvas, &WallCanvas::setMirrored);
    connect(flip, &QPushButton::clicked, this, &EditorView::flipRequested);
    connect(clear, &QPushButton::clicked, this, &EditorView::clearRequested);
    addShortcut(this, Qt::Key_M, [this] { m_mirror->toggle(); });

    translateWith(panel, [=, this] {
        nameLabel->setText(tr("Name"));
        authorLabel->setText(tr("Author"));
        m_name->setAccessibleName(nameLabel->text());
        m_author->setAccessibleName(authorLabel->text());
        m_mirror->setText(tr("Mirror as I paint (M)"));
        flip->setText(tr("Flip"));
        clear->setText(tr("Clear"));
    });
    return panel;
}

void EditorView::addBrushes(QBoxLayout &column)
{
    for (int number = 1; number <= brickKindCount; ++number) {
        const auto brick = Brick(number % brickKindCount); // The eraser comes last.
        QPushButton *button = makeButton("");
        button->setObjectName(u"brush%1"_s.arg(number));
        button->setCheckable(true);
        button->setChecked(brick == Brick::Blue);
        button->setIcon(brick == Brick::None ? icon(Icon::Close) : pixmapOf(brickSprite(brick), 2, devicePixelRatio()));
        button->setIconSize({32, 16});
        button->setStyleSheet(u"text-align: left; padding: 5px 10px"_s);
        m_brushes->addButton(button, int(brick));
        column.addWidget(button);
        addShortcut(this, Qt::Key_0 + number, [button] { button->setChecked(true); });
        translateWith(button, [=] {
            button->setText(u" %1  %2"_s.arg(QString::number(number), Names::of(brick)));
            button->setToolTip(Names::effectOf(brick));
        });
    }
}

Brick EditorView::brush() const
{
    return Brick(m_brushes->checkedId());
}

bool EditorView::isMirrored() const
{
    return m_mirror->isChecked();
}

QString EditorView::name() const
{
    return m_name->text();
}

QString EditorView::author() const
{
    return m_author->text();
}

void EditorView::setNames(const QString &name, const QString &author)
{
    m_name->setText(name);
    m_author->setText(author);
}

void EditorView::setWall(const Wall &wall)
{
    m_wall = wall;
    m_isFaultStressed = false;
    m_canvas->setWall(wall, check(wall).value_or(WallFault()).cells);
    showVerdict();
}

void EditorView::setHistory(bool canUndo, bool canRedo)
{
    m_undo->setEnabled(canUndo);
    m_redo->setEnabled(canRedo);
}

void EditorView::stressFault()
{
    m_isFaultStressed = true;
    showVerdict();
}

void EditorView::showVerdict()
{
    const auto fault = check(m_wall);
    if (!fault) {
        setRole(m_verdict, TextRole::Good);
        m_verdict->setText(tr("Ready to play, with %n blue brick(s).", nullptr, m_wall.count(Brick::Blue)));
        return;
    }
    // An empty grid is not yet a mistake.
    const bool isMistake = m_isFaultStressed || fault->cause == WallFault::Cause::WalledOff;
    setRole(m_verdict, isMistake ? TextRole::Fault : TextRole::Body);
    const QString reason = describe(*fault, {});
    m_verdict->setText(m_isFaultStressed ? tr("This level cannot be won yet. %1").arg(reason) : reason);
}

} // namespace recreo::breakout
