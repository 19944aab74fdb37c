#include "ui/preview/ruler_view.h"

#include "engine/toml/values.h"
#include "ui/look/row_painting.h"
#include "ui/look/words.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace batchdesk::ui {
namespace {

constexpr int margin = 10;
/// The names, and the scale.
constexpr int topLines = 2;

} // namespace

RulerView::RulerView() {
    setObjectName("ruler");
    setAccessibleName(tr("Ruler"));
    setAccessibleDescription(tr("The arrow keys move along it, and Space makes or takes away the end of a column."));
    setFrameShape(NoFrame);
    setFont(fontOf(TextRole::Code));
    viewport()->setMouseTracking(true);
    viewport()->setCursor(Qt::PointingHandCursor);
}

void RulerView::setLines(FixedLines lines, std::span<const OptionValue> columns) {
    constexpr size_t mostShown = 60;
    constexpr size_t longestShown = 8000;
    lines_.clear();
    for (const std::string& record : std::span(lines.all()).first(std::min(lines.all().size(), mostShown))) {
        lines_.push_back(lines.charactersOf(record.substr(0, longestShown)));
    }
    cuts_ = FixedLines::cutsOf(columns);
    width_ = std::min(std::max(lines.width(), cuts_.empty() ? 0 : *cuts_.rbegin()), longestShown);
    for (const auto& line : lines_) {
        width_ = std::max(width_, line.empty() ? 0 : line.back().first + 1);
    }
    names_.clear();
    for (const OptionValue& column : columns) {
        names_ << qt(textOfEntry(column, "name"));
    }
    fitScrollBars();
    viewport()->update();
}

int RulerView::xOf(size_t position) const {
    return margin + (static_cast<int>(std::min(position, width_)) * unitWidth()) - horizontalScrollBar()->value();
}

QPoint RulerView::pointOf(size_t position) const {
    return {xOf(position), lineHeight() * 3 / 2};
}

size_t RulerView::positionAt(QPointF point) const {
    return static_cast<size_t>(std::clamp(qRound((point.x() - xOf(0)) / unitWidth()), 0, static_cast<int>(width_)));
}

void RulerView::fitScrollBars() {
    horizontalScrollBar()->setRange(0, (static_cast<int>(width_) * unitWidth()) + (2 * margin) - viewport()->width());
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(unitWidth() * 4);
    verticalScrollBar()->setRange(0,
                                  static_cast<int>(lines_.size()) + topLines - (viewport()->height() / lineHeight()));
}

void RulerView::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBars();
}

void RulerView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    paintColumns(painter);
    paintScale(painter);
    paintLines(painter);
    if (pointer_ > 0) {
        painter.setPen(QPen(colorOf(cuts_.contains(pointer_) ? Tone::Bad : Tone::Accent), 1,
                            cuts_.contains(pointer_) ? Qt::SolidLine : Qt::DashLine));
        painter.drawLine(xOf(pointer_), 0, xOf(pointer_), viewport()->height());
    }
}

void RulerView::paintColumns(QPainter& painter) const {
    size_t start = 0;
    qsizetype index = 0;
    for (const size_t cut : cuts_) {
        const QRect band(xOf(start), 0, xOf(cut) - xOf(start), viewport()->height());
        painter.fillRect(band, tint(colorOf(Tone::Accent), index % 2 == 0 ? 0.09F : 0.02F));
        painter.fillRect(QRect(xOf(cut), 0, 1, band.height()), colorOf(Tone::Accent));
        drawLine(painter, QRect(band.left() + 3, 0, band.width() - 4, lineHeight()), names_.value(index++),
                 fontOf(TextRole::Caption), colorOf(Tone::Accent));
        start = cut;
    }
}

void RulerView::paintScale(QPainter& painter) const {
    const int base = (topLines * lineHeight()) - 2;
    painter.fillRect(QRect(xOf(0), base, xOf(width_) - xOf(0), 1), colorOf(Tone::Faint));
    for (size_t position = positionAt({}); position <= positionAt(viewport()->rect().topRight()); ++position) {
        const int height = position % 5 == 0 ? 6 : 3;
        painter.fillRect(QRect(xOf(position), base - height, 1, height), colorOf(Tone::Faint));
        if (position % 10 == 0 && position > 0) {
            drawLine(painter, QRect(xOf(position) - letters(8) - 3, lineHeight() - 3, letters(8), lineHeight()),
                     QString::number(position), fontOf(TextRole::Caption), colorOf(Tone::Quiet), Qt::AlignRight);
        }
    }
}

/// A letter at a time, as a font's widths are not the file's.
void RulerView::paintLines(QPainter& painter) const {
    painter.setFont(font());
    painter.setPen(colorOf(Tone::Text));
    int top = topLines * lineHeight();
    for (auto line = static_cast<size_t>(verticalScrollBar()->value());
         line < lines_.size() && top < viewport()->height(); ++line) {
        for (const auto& [position, character] : lines_[line]) {
            if (const int x = xOf(position); x > -2 * unitWidth() && x < viewport()->width() && character != " ") {
                painter.drawText(x + 1, top + 2 + fontMetrics().ascent(), qt(character));
            }
        }
        top += lineHeight();
    }
}

void RulerView::toggle(size_t position) {
    std::set<size_t> cuts = cuts_;
    if (cuts.erase(position) == 0) {
        cuts.insert(position);
    }
    if (position > 0) {
        emit cutsWanted(cuts);
    }
}

void RulerView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = positionAt(event->position());
    viewport()->update();
}

void RulerView::mousePressEvent(QMouseEvent* event) {
    pressed_ = event->button() == Qt::LeftButton ? positionAt(event->position()) : 0;
}

void RulerView::mouseReleaseEvent(QMouseEvent* event) {
    const size_t from = std::exchange(pressed_, 0);
    const size_t to = positionAt(event->position());
    if (from == 0 || to == 0) {
        return;
    }
    if (std::set<size_t> cuts = cuts_; from != to && cuts.erase(from) > 0) {
        cuts.insert(to);
        emit cutsWanted(cuts);
    } else {
        toggle(to);
    }
}

void RulerView::leaveEvent(QEvent* /*event*/) {
    pointer_ = 0;
    viewport()->update();
}

void RulerView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        toggle(pointer_);
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        pointer_ = std::min(event->key() == Qt::Key_Right ? pointer_ + 1 : std::max<size_t>(pointer_, 2) - 1, width_);
        const int x = xOf(pointer_);
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + x -
                                        std::clamp(x, margin, std::max(viewport()->width() - margin, margin)));
        viewport()->update();
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace batchdesk::ui
