#include "ui/parts/status_card.h"

#include "ui/look/boxes.h"
#include "ui/look/label.h"

namespace batchdesk::ui {

StatusCard::StatusCard(Qt::Orientation orientation)
    : icon_(new IconLabel),
      headline_(new Label(TextRole::Heading)),
      sentence_((new Label(TextRole::Body))->asParagraph()),
      buttons_(row(gap::small, {})) {
    headline_->setObjectName("headline");
    sentence_->setObjectName("sentence");
    QBoxLayout* text = row(gap::small, {{icon_, 0, Qt::AlignTop}, {column(gap::tight, {headline_, sentence_}), 1}});
    headline_->setMinimumHeight(icon_->height());
    filled(this,
           orientation == Qt::Horizontal ? row(gap::medium, {{text, 1}, buttons_})
                                         : column(gap::small, {text, row(0, {room, buttons_})}),
           {12, 12, 12, 12});
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void StatusCard::addButton(QWidget* button) {
    buttons_->addWidget(button);
}

void StatusCard::setStatus(const Badge& badge, const QString& sentence) {
    setTone(badge.tone);
    icon_->setIcon(badge.icon());
    headline_->setText(badge.word);
    headline_->setTone(badge.tone == Tone::Quiet ? Tone::Text : badge.tone);
    sentence_->setText(sentence);
}

} // namespace batchdesk::ui
