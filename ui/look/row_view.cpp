#include "ui/look/row_view.h"

#include "ui/look/row_painting.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace batchdesk::ui {

RowView::RowView(const char* name, const QString& description, QAbstractItemModel* model, int linesInRow) {
    setObjectName(name);
    setAccessibleName(description);
    if (model->parent() == nullptr) {
        model->setParent(this);
    }
    setHorizontalHeader(makeRowHeader(this));
    QTableView::setModel(model);
    setItemDelegate(makeRowDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize((linesInRow * (fontMetrics().height() + 2)) + 12);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    connect(this, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        if (!isListOfLinks_) {
            emit chosen(index);
        }
    });
}

void RowView::fitColumn(int column, const QString& sample, bool hasIcon) {
    horizontalHeader()->setSectionResizeMode(column, QHeaderView::Fixed);
    setColumnWidth(column, cellWidth(fontMetrics().horizontalAdvance(sample), hasIcon));
}

void RowView::fitRows(int most) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    const auto fit = [this, most] {
        const int rows = std::clamp(model()->rowCount(), 1, most);
        setMinimumHeight(std::min(rows, 2) * verticalHeader()->defaultSectionSize());
        setMaximumHeight(rows * verticalHeader()->defaultSectionSize());
        updateGeometry();
    };
    connect(model(), &QAbstractItemModel::modelReset, this, fit);
    fit();
}

QSize RowView::sizeHint() const {
    const QSize usual = QTableView::sizeHint();
    return maximumHeight() < QWIDGETSIZE_MAX ? QSize(usual.width(), maximumHeight()) : usual;
}

void RowView::makeListOfLinks() {
    isListOfLinks_ = true;
    horizontalHeader()->hide();
    connect(this, &QTableView::clicked, this, &RowView::chosen);
}

void RowView::setEmptyText(const QString& text) {
    emptyText_ = text;
    viewport()->update();
}

void RowView::showAsCurrent(int row) {
    if (currentIndex().row() != row || !selectionModel()->hasSelection()) {
        const QModelIndex index = model()->index(row, 0);
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

std::vector<std::pair<int, int>> RowView::selectedStretches() const {
    std::vector<std::pair<int, int>> stretches;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        if (range.left() == 0) {
            stretches.emplace_back(range.top(), range.bottom());
        }
    }
    std::ranges::sort(stretches);
    return stretches;
}

void RowView::focusInEvent(QFocusEvent* event) {
    QTableView::focusInEvent(event);
    // Without a selected row nothing would show that the keyboard has come here.
    if ((event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) &&
        !selectionModel()->hasSelection()) {
        setCurrentIndex(model()->index(0, 0));
    }
}

void RowView::keyPressEvent(QKeyEvent* event) {
    const bool isPlain = (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    if (isPlain && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid()) {
        emit chosen(currentIndex());
    } else if (event->matches(QKeySequence::Copy)) {
        emit copyWanted();
    } else if (isPlain && selectionBehavior() == SelectRows &&
               (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)) {
        showAsCurrent(event->key() == Qt::Key_Home ? 0 : model()->rowCount() - 1);
    } else {
        QTableView::keyPressEvent(event);
    }
}

void RowView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model()->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(colorOf(Tone::Quiet));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
    }
}

bool RowView::viewportEvent(QEvent* event) {
    if (isListOfLinks_ && (event->type() == QEvent::HoverMove || event->type() == QEvent::HoverLeave)) {
        const int row = rowAt(static_cast<QHoverEvent*>(event)->position().toPoint().y());
        if (std::exchange(hoveredRow_, event->type() == QEvent::HoverMove ? row : -1) != hoveredRow_) {
            viewport()->setCursor(hoveredRow_ < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
            viewport()->update();
        }
    }
    return QTableView::viewportEvent(event);
}

} // namespace batchdesk::ui
