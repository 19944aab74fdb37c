#include "ui/look/label.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>

namespace batchdesk::ui {

QFont fontOf(TextRole role) {
    QFont font = role == TextRole::Code ? QFontDatabase::systemFont(QFontDatabase::FixedFont) : QApplication::font();
    const auto shape = [&font](double scale, QFont::Weight weight) {
        font.setPointSizeF(QApplication::font().pointSizeF() * scale);
        font.setWeight(weight);
        return font;
    };
    switch (role) {
    case TextRole::Title: return shape(1.5, QFont::DemiBold);
    case TextRole::Subtitle: return shape(1.2, QFont::DemiBold);
    case TextRole::Figure: return shape(1.5, QFont::Normal);
    case TextRole::Heading: return shape(1, QFont::DemiBold);
    case TextRole::Caption:
    case TextRole::Code: return shape(0.95, QFont::Normal);
    case TextRole::Body: break;
    }
    return font;
}

int letters(int count) {
    const QString sample = "the quick brown fox is in the tall rye";
    return count * QFontMetrics(QApplication::font()).horizontalAdvance(sample) / static_cast<int>(sample.size());
}

Label::Label(TextRole role, const QString& text, QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setText(text);
    setFont(fontOf(role));
    setTone(role == TextRole::Caption ? Tone::Quiet : Tone::Text);
}

void Label::setTone(Tone tone) {
    tone_ = tone;
    if (QPalette colors = palette(); colors.color(foregroundRole()) != colorOf(tone)) {
        colors.setColor(foregroundRole(), colorOf(tone));
        setPalette(colors);
    }
}

Label* Label::asParagraph() {
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    // One long word, such as a path, must not widen the window.
    setMinimumWidth(1);
    return this;
}

Label* Label::asOneLine() {
    elides_ = true;
    setMinimumWidth(1);
    return this;
}

void Label::paintEvent(QPaintEvent* event) {
    setTone(tone_);
    const QRect area = contentsRect().adjusted(std::max(indent(), 0), 0, 0, 0);
    if (elides_ && fontMetrics().horizontalAdvance(text()) > area.width()) {
        QPainter(this).drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                                fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
    } else {
        QLabel::paintEvent(event);
    }
}

void IconLabel::setIcon(const QIcon& icon) {
    icon_ = icon;
    update();
}

void IconLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    icon_.paint(&painter, rect());
}

} // namespace batchdesk::ui
