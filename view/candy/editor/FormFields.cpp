#include "view/candy/editor/FormFields.h"

#include "model/candy/levels/LevelDraft.h"
#include "view/arcade/Theme.h"
#include "view/arcade/widgets/Controls.h"

#include <QBoxLayout>
#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace recreo::candy {

TextField::TextField(const char *name)
{
    setObjectName(name);
    setAcceptDrops(false); // A dropped file is for the screen to import.
}

bool TextField::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *key = static_cast<QKeyEvent *>(event);
        if ((key->matches(QKeySequence::Undo) && !isUndoAvailable()) ||
            (key->matches(QKeySequence::Redo) && !isRedoAvailable()))
            return false;
    }
    return QLineEdit::event(event);
}

NumberField::NumberField(const char *name, Range range, int step) : TextField(name), m_range(range), m_step(step)
{
    setInputMethodHints(Qt::ImhDigitsOnly);
    setMinimumWidth(60);
    connect(this, &QLineEdit::textEdited, this, [this](const QString &text) {
        m_value = typedNumber(text, QLocale());
        emit valueEdited(m_value);
    });
    translateWith(this, [this] { retype(); }); // A typed thousands separator may mean something else now.
}

void NumberField::setValue(int value)
{
    if (std::exchange(m_value, value) != value)
        retype();
}

void NumberField::retype()
{
    setText(m_value == noNumber ? QString() : QString::number(m_value));
}

void NumberField::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        QLineEdit::keyPressEvent(event);
        return;
    }
    const qint64 stepped = qint64(m_value) + (event->key() == Qt::Key_Up ? m_step : -m_step);
    setValue(m_value == noNumber ? m_range.low : int(std::clamp<qint64>(stepped, m_range.low, m_range.high)));
    selectAll();
    emit valueEdited(m_value);
}

CaptionedField::CaptionedField(QWidget *control)
    : m_control(control), m_caption(makeCaption()), m_fault(makeFaultLabel(control->objectName() + "Fault"_L1))
{

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_caption);
    layout->addWidget(control);
    layout->addWidget(m_fault);
    layout->addStretch();
}

void CaptionedField::setCaption(const QString &caption)
{
    m_caption->setText(caption);
    m_control->setAccessibleName(caption);
}

void CaptionedField::showFaults(const LevelFaults &faults, LevelFault::Field field)
{
    showFault(m_control, m_fault, faultText(faults, field));
}

QLabel *makeCaption(const char *name)
{
    QLabel *label = makeLabel(TextRole::Muted, name);
    label->setFont(theme::bodyFont(13));
    return label;
}

QLabel *makeFaultLabel(const QString &name)
{
    QLabel *label = makeParagraph(TextRole::Fault);
    label->setObjectName(name);
    label->setFont(theme::bodyFont(13));
    label->hide();
    return label;
}

QString faultText(const LevelFaults &faults, LevelFault::Field field)
{
    return describe(faults, Translator())[field].join(u'\n');
}

} // namespace recreo::candy
