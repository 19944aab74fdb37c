#include "ui/look/row_view.h"

#include "ui/look/label.h"

#include <QFocusEvent>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace batchdesk::ui {
namespace {

constexpr int cellPadding = 10;
constexpr int iconSide = 18;
constexpr int iconGap = 7;

Qt::Alignment alignmentFrom(const QVariant& value) {
    return (value.isValid() ? Qt::Alignment(value.toInt()) : Qt::AlignLeft) | Qt::AlignVCenter;
}

void drawLine(QPainter& painter, QRect rect, const QString& text, const QFont& font, QColor color,
              Qt::Alignment alignment) {
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(rect, static_cast<int>(alignment) | Qt::TextSingleLine,
                     QFontMetrics(font).elidedText(text, Qt::ElideRight, rect.width()));
}

class RowDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, colorOf(Tone::Selected));
            // The mark shows which list the arrow keys move in.
            if (index.column() == 0 && option.widget->hasFocus()) {
                painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), colorOf(Tone::Accent));
            }
        }
        QRect content = option.rect.adjusted(cellPadding, 0, -cellPadding, 0);
        if (const auto icon = index.data(Qt::DecorationRole).value<QIcon>(); !icon.isNull()) {
            icon.paint(painter,
                       QRect(content.left(), content.top() + ((content.height() - iconSide) / 2), iconSide, iconSide));
            content.setLeft(content.left() + iconSide + iconGap);
        }
        const Qt::Alignment alignment = alignmentFrom(index.data(Qt::TextAlignmentRole));
        if (const QVariant detail = index.data(DetailRole); detail.isValid()) {
            const int height = option.fontMetrics.height() + 2;
            content = QRect(content.left(), content.top() + (content.height() / 2) - height, content.width(), height);
            const QVariant style = index.data(DetailStyleRole);
            drawLine(*painter, content.translated(0, height), detail.toString(),
                     fontOf(style.isValid() ? static_cast<TextRole>(style.toInt()) : TextRole::Caption),
                     colorOf(Tone::Quiet), alignment);
        }
        const QVariant color = index.data(Qt::ForegroundRole);
        const QVariant font = index.data(Qt::FontRole);
        drawLine(*painter, content, index.data().toString(), font.isValid() ? font.value<QFont>() : option.font,
                 color.isValid() ? color.value<QColor>() : colorOf(Tone::Text), alignment);
        painter->restore();
    }
};

class RowHeader final : public QHeaderView {
public:
    explicit RowHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {
        setFixedHeight(fontMetrics().height() + 12);
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        painter->fillRect(rect, palette().base());
        painter->fillRect(QRect(rect.left(), rect.bottom(), rect.width(), 1), colorOf(Tone::Line));
        drawLine(*painter, rect.adjusted(cellPadding, 0, -cellPadding, 0),
                 model()->headerData(section, Qt::Horizontal).toString(), fontOf(TextRole::Caption),
                 colorOf(Tone::Quiet),
                 alignmentFrom(model()->headerData(section, Qt::Horizontal, Qt::TextAlignmentRole)));
    }
};

} // namespace

RowView::RowView(QAbstractItemModel* model, int linesInRow, QWidget* parent) : QTableView(parent) {
    setHorizontalHeader(new RowHeader(this));
    QTableView::setModel(model);
    setItemDelegate(new RowDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize((linesInRow * (fontMetrics().height() + 2)) + 12);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
}

void RowView::fitColumn(int column, const QString& sample, bool hasIcon) {
    horizontalHeader()->setSectionResizeMode(column, QHeaderView::Fixed);
    setColumnWidth(column, fontMetrics().horizontalAdvance(sample) + (2 * cellPadding) + 2 +
                               (hasIcon ? iconSide + iconGap : 0));
}

void RowView::focusInEvent(QFocusEvent* event) {
    QTableView::focusInEvent(event);
    // Without a selected row nothing would show that the keyboard has come here.
    if ((event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) &&
        !selectionModel()->hasSelection()) {
        selectRow(0);
    }
}

void RowView::showAsCurrent(int row) {
    if (currentIndex().row() != row || !selectionModel()->hasSelection()) {
        setCurrentIndex(model()->index(row, 0));
    }
}

} // namespace batchdesk::ui
