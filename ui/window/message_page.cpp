#include "ui/window/message_page.h"

#include "ui/look/label.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace batchdesk::ui {

MessagePage::MessagePage(QWidget* parent)
    : QWidget(parent),
      title_(new Label(TextRole::Title)),
      text_((new Label(TextRole::Body))->asParagraph()),
      excerpt_((new Label(TextRole::Code))->asParagraph()),
      button_(new QPushButton) {
    text_->setObjectName("message");
    connect(button_, &QPushButton::clicked, this, [this] { action_(); });

    auto* column = new QWidget;
    column->setFixedWidth(fontMetrics().averageCharWidth() * 80);
    auto* lines = new QVBoxLayout(column);
    lines->setSpacing(12);
    lines->addStretch(2);
    lines->addWidget(title_);
    lines->addWidget(text_);
    lines->addWidget(excerpt_);
    lines->addWidget(button_, 0, Qt::AlignLeft);
    lines->addStretch(3);
    (new QHBoxLayout(this))->addWidget(column);
    button_->hide();
}

void MessagePage::setMessage(const QString& title, const QString& text, const QString& buttonText,
                             std::function<void()> action) {
    title_->setText(title);
    // Later lines quote the job file and point into it, which needs letters of one width.
    text_->setText(text.section('\n', 0, 0));
    excerpt_->setText(text.section('\n', 1));
    excerpt_->setVisible(text.contains('\n'));
    button_->setText(buttonText);
    button_->show();
    action_ = std::move(action);
}

} // namespace batchdesk::ui
