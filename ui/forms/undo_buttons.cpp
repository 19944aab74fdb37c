#include "ui/forms/undo_buttons.h"

#include "ui/look/boxes.h"
#include "ui/look/controls.h"

#include <QShortcut>

namespace batchdesk::ui {

QWidget* makeUndoButtons(Draft& draft) {
    QUndoStack* const history = &draft.history();
    const auto make = [history](const char* name, const QString& text, QKeySequence::StandardKey keys, auto act,
                                auto canAct) {
        QToolButton* button = makeIconButton(
            name, name, Draft::tr("%1 (%2)").arg(text, QKeySequence(keys).toString(QKeySequence::NativeText)));
        button->setEnabled(false);
        new QShortcut(keys, button, history, act);
        QObject::connect(button, &QToolButton::clicked, history, act);
        QObject::connect(history, canAct, button, &QWidget::setEnabled);
        return button;
    };
    return filled(
        new QWidget,
        row(0, {make("undo", Draft::tr("Undo"), QKeySequence::Undo, &QUndoStack::undo, &QUndoStack::canUndoChanged),
                make("redo", Draft::tr("Redo"), QKeySequence::Redo, &QUndoStack::redo, &QUndoStack::canRedoChanged)}));
}

} // namespace batchdesk::ui
