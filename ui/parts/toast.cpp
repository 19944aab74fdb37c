#include "ui/parts/toast.h"

#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/icons.h"
#include "ui/look/label.h"

#include <QAccessible>
#include <QEvent>

namespace batchdesk::ui {

Toast::Toast(QWidget* parent)
    : Surface(Shape::OutlinedCard), icon_(new IconLabel), text_((new Label(TextRole::Body))->asParagraph()) {
    setParent(parent);
    text_->setObjectName("notice");
    QToolButton* close = makeIconButton("closeNotice", "close", tr("Close the message"));
    filled(this, row(gap::small, {icon_, {text_, 1}, close}), {12, gap::small, gap::small, gap::small});
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    timer_.setSingleShot(true);
    timer_.callOnTimeout(this, &QWidget::hide);
    parent->installEventFilter(this);
    hide();
}

void Toast::say(Tone tone, const QString& text) {
    setTone(tone);
    const std::map<Tone, std::string_view> pictures = {
        {Tone::Good, "done"}, {Tone::Accent, "queued"}, {Tone::Warning, "done_with_skips"}, {Tone::Bad, "failed"}};
    icon_->setIcon(icon(pictures.at(tone), tone));
    text_->setText(text);
    place();
    show();
    raise();
    constexpr std::chrono::milliseconds forEachLetter{60};
    tone == Tone::Bad ? timer_.stop() : timer_.start(std::chrono::seconds(3) + (forEachLetter * text.size()));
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
    const int width = std::min(fontMetrics().horizontalAdvance(text_->text()) + 100, letter * 90);
    const int height = layout()->totalHeightForWidth(width);
    setGeometry((parentWidget()->width() - width) / 2, parentWidget()->height() - height - gap::medium, width, height);
}

} // namespace batchdesk::ui
