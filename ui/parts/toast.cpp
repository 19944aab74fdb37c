#include "ui/parts/toast.h"

#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/icons.h"
#include "ui/look/label.h"

#include <QAccessible>
#include <QEvent>
#include <QProgressBar>

namespace batchdesk::ui {

Toast::Toast(QWidget* parent)
    : Surface(Shape::OutlinedCard),
      icon_(new IconLabel),
      text_((new Label(TextRole::Body))->asParagraph()),
      progress_(new QProgressBar),
      offer_(makeButton("noticeOffer", {})) {
    progress_->setTextVisible(false);
    setParent(parent);
    text_->setObjectName("notice");
    QToolButton* close = makeIconButton("closeNotice", "close", tr("Close the message"));
    filled(this, row(gap::small, {icon_, {column(gap::tight, {text_, progress_}), 1}, offer_, close}),
           {12, gap::small, gap::small, gap::small});
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(offer_, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(action_, [] {})();
    });
    timer_.setSingleShot(true);
    timer_.callOnTimeout(this, &QWidget::hide);
    parent->installEventFilter(this);
    hide();
}

void Toast::sayHowFar(const QString& text, double share, const Offer& offer) {
    // Once it has been closed it stays so, and it does not take the place of bad news.
    if (share == 0 || (text != text_->text() && !(isVisible() && isBadNews_))) {
        say(Tone::Accent, text, offer);
        progress_->show();
        place();
    }
    progress_->setValue(qRound(share * progress_->maximum()));
}

void Toast::say(Tone tone, const QString& text, const Offer& offer) {
    isBadNews_ = tone == Tone::Bad;
    progress_->hide();
    offer_->setText(offer.text);
    offer_->setVisible(!offer.text.isEmpty());
    action_ = offer.action;
    setTone(tone);
    const std::map<Tone, std::string_view> pictures = {
        {Tone::Good, "done"}, {Tone::Accent, "queued"}, {Tone::Warning, "done_with_skips"}, {Tone::Bad, "failed"}};
    icon_->setIcon(icon(pictures.at(tone), tone));
    text_->setText(text);
    place();
    show();
    raise();
    constexpr std::chrono::milliseconds forEachLetter{60};
    tone == Tone::Bad || offer.action ? timer_.stop()
                                      : timer_.start(std::chrono::seconds(3) + (forEachLetter * text.size()));
    QAccessibleEvent alert(text_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

bool Toast::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    }
    return Surface::eventFilter(watched, event);
}

void Toast::place() {
    const int letter = letters(1);
    const int width = std::min(fontMetrics().horizontalAdvance(text_->text()) + 100 +
                                   (offer_->isHidden() ? 0 : offer_->sizeHint().width() + gap::small),
                               letter * 90);
    const int height = layout()->totalHeightForWidth(width);
    setGeometry((parentWidget()->width() - width) / 2, parentWidget()->height() - height - gap::medium, width, height);
}

} // namespace batchdesk::ui
