#include "ui/parts/message_page.h"

#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"

namespace batchdesk::ui {

MessagePage::MessagePage()
    : title_((new Label(TextRole::Title))->asParagraph()),
      text_((new Label(TextRole::Body))->asParagraph()),
      excerpt_((new Label(TextRole::Code))->asParagraph()),
      buttons_(row(gap::small, {})) {
    text_->setObjectName("message");
    auto* text =
        filled(new QWidget, column(gap::medium, {room, title_, text_, excerpt_, row(0, {buttons_, room}), room, room}));
    text->setFixedWidth(letters(76));
    filled(this, row(0, {room, text, room}));
}

void MessagePage::setMessage(const QString& title, const QString& text, const std::vector<Choice>& choices) {
    if (const QString all = title + text + QString::number(choices.size()); std::exchange(shown_, all) == all) {
        return;
    }
    title_->setText(title);
    // Later lines quote the job file and point into it, which needs letters of one width.
    text_->setText(text.section('\n', 0, 0));
    excerpt_->setText(text.section('\n', 1));
    excerpt_->setVisible(text.contains('\n'));
    qDeleteAll(findChildren<QPushButton*>());
    for (const Choice& choice : choices) {
        QPushButton* button =
            makeButton(choice.name, choice.text, {}, buttons_->count() == 0 ? ButtonKind::Primary : ButtonKind::Plain);
        connect(button, &QPushButton::clicked, this, choice.action, Qt::QueuedConnection);
        buttons_->addWidget(button);
    }
}

} // namespace batchdesk::ui
