#include "view/candy/editor/ObjectiveDialog.h"

#include "model/candy/levels/Wording.h"
#include "view/arcade/Theme.h"
#include "view/candy/art/CandyArt.h"
#include "view/candy/editor/FormFields.h"

#include <QComboBox>
#include <QGridLayout>

namespace recreo::candy {

ObjectiveDialog::ObjectiveDialog(QWidget *parent, const ObjectiveDraft &start, const Level &level)
    : Question(parent, describe(start.type, Translator()), explanation(start.type)),
      m_type(start.type),
      m_level(level),
      m_color(new QComboBox),
      m_count(new NumberField("count", limits::count(start.type, level))),
      m_bonus(new NumberField("bonus", limits::bonus, 100)),
      m_sentence(makeParagraph(TextRole::Good, "sentence"))
{
    setObjectName("objectiveDialog");
    m_color->setObjectName("color");
    m_color->setPlaceholderText(tr("Choose…"));
    for (const Color color : allColors) {
        if (!level.colors.contains(color) && color != start.color)
            continue;
        m_colors.push_back(color);
        m_color->addItem(candyIcon(color), colorTitle(color, Translator()));
        if (color == start.color)
            m_color->setCurrentIndex(m_color->count() - 1);
    }
    m_count->setPlaceholderText(describe(limits::count(m_type, level), Translator()));
    m_count->setValue(start.count);
    m_bonus->setPlaceholderText(QString::number(Objective::defaultBonus));
    m_bonus->setValue(start.bonus.value_or(noNumber));

    auto *fields = new QWidget;
    auto *grid = new QGridLayout(fields);
    grid->setContentsMargins(0, theme::spacing / 2, 0, 0);
    grid->setSpacing(theme::spacing);
    const auto addField = [grid](int column, QWidget *control, const QString &caption) {
        auto *field = new CaptionedField(control);
        field->setCaption(caption);
        field->setFixedWidth(150);
        grid->addWidget(field, 0, column);
        return field;
    };
    m_colorField = addField(0, m_color, tr("Color"));
    m_countField =
        addField(1, m_count, m_type == Objective::Type::Explosions ? tr("Explosions") : tr("Candies at once"));
    m_bonusField = addField(2, m_bonus, tr("Bonus (optional)"));
    grid->addWidget(m_sentence, 1, 0, 1, 3);
    addWidget(fields);

    addCancel();
    QPushButton *confirm = addButton("confirm", start.color ? tr("Apply") : tr("Add"), ButtonRole::Primary);
    connect(confirm, &QPushButton::clicked, this, &ObjectiveDialog::submit);
    connect(m_color, &QComboBox::currentIndexChanged, this, &ObjectiveDialog::refresh);
    for (const NumberField *field : {m_count, m_bonus})
        connect(field, &NumberField::valueEdited, this, &ObjectiveDialog::refresh);
    m_color->setFocus();
    refresh();
}

QString ObjectiveDialog::explanation(Objective::Type type)
{
    return type == Objective::Type::Explosions
               ? tr("The player must make this many explosions of the color, of any size.")
               : tr("The player must make one explosion of the color with at least this many candies.");
}

ObjectiveDraft ObjectiveDialog::draft() const
{
    ObjectiveDraft draft{.type = m_type, .count = m_count->value()};
    if (m_color->currentIndex() >= 0)
        draft.color = m_colors[m_color->currentIndex()];
    if (!m_bonus->text().trimmed().isEmpty())
        draft.bonus = m_bonus->value();
    return draft;
}

void ObjectiveDialog::refresh()
{
    LevelFaults faults = checkDraft(draft(), m_level);
    m_sentence->setText(faults.empty() ? describeWithBonus(draft().objective(), Translator()) : QString());
    if (!m_showsFaults)
        faults.clear();
    m_colorField->showFaults(faults, LevelFault::Field::Color);
    m_countField->showFaults(faults, LevelFault::Field::Count);
    m_bonusField->showFaults(faults, LevelFault::Field::Bonus);
}

void ObjectiveDialog::submit()
{
    const LevelFaults faults = checkDraft(draft(), m_level);
    if (faults.empty()) {
        emit objectiveChosen(draft().objective());
        accept();
        return;
    }
    m_showsFaults = true;
    refresh();
    switch (faults.front().field) {
    case LevelFault::Field::Color: m_color->setFocus(); break;
    case LevelFault::Field::Count: m_count->setFocus(Qt::TabFocusReason); break;
    default: m_bonus->setFocus(Qt::TabFocusReason);
    }
}

} // namespace recreo::candy
