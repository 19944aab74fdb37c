#include "ui/look/row_painting.h"

#include "ui/look/icons.h"
#include "ui/look/row_view.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace batchdesk::ui {
namespace {

constexpr int cellPadding = 10;
constexpr int iconSide = 18;
constexpr int iconGap = 8;
constexpr int indent = 16;

Qt::Alignment alignmentFrom(const QVariant& value) {
    return value.isValid() ? Qt::Alignment(value.toInt()) : Qt::AlignLeft;
}

/// Shades the marked part, and returns the text without as much of its start as would push that out of sight.
QString drawMark(QPainter& painter, QRect rect, QString text, QPoint mark, const QFontMetrics& metrics) {
    const int letter = metrics.horizontalAdvance('0');
    const qsizetype room = (rect.width() / letter) - 4;
    if (metrics.horizontalAdvance(text.left(mark.y())) + letter > rect.width()) {
        int dropped = static_cast<int>(std::clamp<qsizetype>(mark.y() - room, 0, mark.x()));
        while (dropped < mark.x() && metrics.horizontalAdvance(text.mid(dropped, mark.y() - dropped)) > room * letter) {
            ++dropped;
        }
        if (dropped > 0) {
            text = "…" + text.mid(dropped);
            mark -= QPoint(dropped - 1, dropped - 1);
        }
    }
    const int left = metrics.horizontalAdvance(text.left(mark.x()));
    const int width = std::max(metrics.horizontalAdvance(text.left(mark.y())) - left, letter);
    const QRect shade =
        QRect(rect.left() + left, rect.center().y() - (metrics.height() / 2), width, metrics.height() + 2) & rect;
    painter.fillRect(shade, tint(colorOf(Tone::Bad), 0.2F));
    painter.fillRect(QRect(shade.left(), shade.bottom(), shade.width(), 2), colorOf(Tone::Bad));
    return text;
}

class RowDelegate final : public QStyledItemDelegate {
public:
    explicit RowDelegate(RowView* view) : QStyledItemDelegate(view), view_(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        paintBackground(*painter, option, index);
        QRect content =
            option.rect.adjusted(cellPadding + (index.data(IndentRole).toInt() * indent), 0, -cellPadding, 0);
        if (const auto icon = index.data(Qt::DecorationRole).value<QIcon>(); !icon.isNull()) {
            icon.paint(painter,
                       QRect(content.left(), content.top() + ((content.height() - iconSide) / 2), iconSide, iconSide));
            content.setLeft(content.left() + iconSide + iconGap);
        }
        const Qt::Alignment alignment = alignmentFrom(index.data(Qt::TextAlignmentRole));
        if (const QString detail = index.data(DetailRole).toString(); !detail.isEmpty()) {
            const int height = option.fontMetrics.height() + 2;
            content = QRect(content.left(), content.top() + (content.height() / 2) - height, content.width(), height);
            drawLine(*painter, content.translated(0, height), detail, fontOf(TextRole::Caption), colorOf(Tone::Quiet),
                     alignment);
        }
        const QVariant color = index.data(Qt::ForegroundRole);
        const QVariant ownFont = index.data(Qt::FontRole);
        const QFont font = ownFont.isValid() ? ownFont.value<QFont>() : option.font;
        QString text = index.data().toString();
        if (const QVariant mark = index.data(MarkRole); mark.isValid()) {
            text = drawMark(*painter, content, text, mark.toPoint(), QFontMetrics(font));
        }
        drawLine(*painter, content, text, font, color.isValid() ? color.value<QColor>() : colorOf(Tone::Text),
                 alignment);
        painter->restore();
    }

private:
    void paintBackground(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        if (!isSelected && index.row() != view_->hoveredRow()) {
            return;
        }
        // Each cell draws its part of one shape that spans the row.
        const QRect row(0, option.rect.top() + 1, view_->viewport()->width(), option.rect.height() - 2);
        painter.save();
        painter.setClipRect(option.rect);
        // The outline shows which list the arrow keys move in.
        const bool hasKeys = view_->hasFocus() && index.row() == view_->currentIndex().row();
        drawTile(painter, row, isSelected ? colorOf(Tone::Selected) : tint(colorOf(Tone::Text), 0.07F),
                 hasKeys ? tint(colorOf(Tone::Accent), 0.7F) : QColor());
        painter.restore();
    }

    RowView* view_;
};

class RowHeader final : public QHeaderView {
public:
    explicit RowHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {
        setFixedHeight(fontMetrics().height() + 12);
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        painter->fillRect(rect, colorOf(Tone::Base));
        painter->fillRect(QRect(rect.left(), rect.bottom(), rect.width(), 1), colorOf(Tone::Line));
        const QString title = model()->headerData(section, Qt::Horizontal).toString();
        const Qt::Alignment alignment =
            alignmentFrom(model()->headerData(section, Qt::Horizontal, Qt::TextAlignmentRole));
        const bool sorts = isSortIndicatorShown() && sortIndicatorSection() == section;
        const QRect content = rect.adjusted(cellPadding, 0, -cellPadding, 0);
        drawLine(*painter, content, title, fontOf(TextRole::Caption), colorOf(sorts ? Tone::Text : Tone::Quiet),
                 alignment);
        if (sorts) {
            constexpr int side = 14;
            const int width = painter->fontMetrics().horizontalAdvance(title) + 2;
            const int x = alignment == Qt::AlignRight ? content.right() - width - side : content.left() + width;
            icon(sortIndicatorOrder() == Qt::AscendingOrder ? "up" : "down")
                .paint(painter, QRect(x, rect.center().y() - (side / 2), side, side));
        }
    }
};

} // namespace

QAbstractItemDelegate* makeRowDelegate(RowView* view) {
    return new RowDelegate(view);
}

QHeaderView* makeRowHeader(QWidget* parent) {
    return new RowHeader(parent);
}

int cellWidth(int textWidth, bool hasIcon) {
    return textWidth + (2 * cellPadding) + 2 + (hasIcon ? iconSide + iconGap : 0);
}

void drawLine(QPainter& painter, QRect rect, const QString& text, const QFont& font, QColor color,
              Qt::Alignment alignment) {
    painter.setFont(font);
    painter.setPen(color);
    // No screen is wider than this, and shaping the rest would take time.
    constexpr int longest = 600;
    painter.drawText(rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     QFontMetrics(font).elidedText(text.left(longest), Qt::ElideRight, rect.width()));
}

void drawTile(QPainter& painter, QRectF rect, QColor fill, QColor outline, double outlineWidth) {
    constexpr double radius = 6;
    const double inset = outline.isValid() ? outlineWidth / 2 : 0;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline.isValid() ? QPen(outline, outlineWidth) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
}

} // namespace batchdesk::ui
