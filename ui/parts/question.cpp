#include "ui/parts/question.h"

#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"

#include <QDialogButtonBox>
#include <QStyle>

namespace batchdesk::ui {

Question::Question(QWidget* parent, const QString& title, const QString& explanation)
    : QDialog(parent),
      title_((new Label(TextRole::Subtitle))->asParagraph()),
      body_(column(gap::medium, {})),
      buttons_(new QDialogButtonBox) {
    setObjectName("question");
    setAttribute(Qt::WA_DeleteOnClose);
    setTitle(title);
    title_->setObjectName("questionTitle");
    Label* text = (new Label(TextRole::Body, explanation))->asParagraph();
    text->setObjectName("explanation");
    filled(this, column(gap::medium, {column(gap::small, {title_, text}), {body_, 1}, buttons_}),
           {gap::large, gap::large, gap::large, gap::large});
    text->setHidden(explanation.isEmpty());
    title_->setMinimumWidth(letters(70));
    buttons_->addButton(makeButton("cancel", tr("Cancel")), QDialogButtonBox::RejectRole);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QPushButton* Question::addAnswer(const char* name, const QString& text, const std::function<void()>& proceed) {
    const bool isFirst = buttons_->buttons().size() == 1;
    QPushButton* button = makeButton(name, text, {}, isFirst ? ButtonKind::Primary : ButtonKind::Plain);
    buttons_->addButton(button, QDialogButtonBox::AcceptRole);
    // Enter then presses whichever button has the focus, and otherwise the first.
    for (QAbstractButton* each : buttons_->buttons()) {
        static_cast<QPushButton*>(each)->setAutoDefault(true);
    }
    if (isFirst) {
        button->setDefault(true);
        (reason_ != nullptr ? static_cast<QWidget*>(reason_) : button)->setFocus();
    }
    connect(button, &QPushButton::clicked, this, [this, proceed] {
        accept();
        proceed();
    });
    return button;
}

void Question::addDetour(const char* name, const QString& text, const std::function<void()>& instead) {
    for (QAbstractButton* other : buttons_->buttons()) {
        other->setProperty("kind", "plain");
        style()->polish(other);
    }
    QPushButton* button = makeButton(name, text, {}, ButtonKind::Primary);
    buttons_->addButton(button, QDialogButtonBox::AcceptRole);
    button->setDefault(true);
    button->setFocus();
    connect(button, &QPushButton::clicked, this, [this, instead] {
        reject();
        instead();
    });
}

void Question::makeCancelTheDefault() {
    for (QAbstractButton* button : buttons_->buttons()) {
        button->setProperty("kind", "plain");
        style()->polish(button);
        if (buttons_->buttonRole(button) == QDialogButtonBox::RejectRole) {
            static_cast<QPushButton*>(button)->setDefault(true);
            button->setFocus();
        }
    }
}

void Question::askForReason() {
    reason_ = makeReasonField();
    body_->addWidget(reason_);
}

std::string Question::reason() const {
    return reason_ != nullptr ? reason_->text().trimmed().toStdString() : "";
}

void Question::setTitle(const QString& title) {
    title_->setText(title);
    setWindowTitle(title);
}

} // namespace batchdesk::ui
