#include "ui/skips/skip_table.h"

#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/skips/group_list.h"
#include "ui/skips/skip_model.h"

#include <QHeaderView>

namespace batchdesk::ui {

SkipTable::SkipTable(const Desk& desk, QWidget* page, QLayout* buttons)
    : groups_(new GroupList),
      words_(makeSearchField("search", tr("Search text, reason or line number"), page)),
      model_(new SkipModel(desk)),
      list_(new RowView("skips", tr("Skipped lines"), model_)),
      inquiry_(desk.session.skipsLane(), desk.notifyOfFailure()),
      readingAhead_(desk.session.skipsLane(), desk.notifyOfFailure()) {
    groups_->setFixedWidth(letters(41));
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->fitColumn(SkipModel::Line, "8,888,888");
    list_->fitColumn(SkipModel::Field, QString(8, 'n'));
    list_->fitColumn(SkipModel::Status, tr("Dismissed"), true);
    QHeaderView* header = list_->horizontalHeader();
    list_->fitColumn(SkipModel::File, "orders_20240315_12.csv");
    header->moveSection(SkipModel::File, 0);
    header->hideSection(SkipModel::File);
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(SkipModel::Line, Qt::AscendingOrder);
    filled(this,
           row(gap::medium, {groups_, {column(gap::tight, {row(gap::small, {{words_, 1}, buttons}), {list_, 1}}), 1}}));
    setFocusProxy(list_);

    // Headings take no focus, so the keyboard sorts from the list's menu.
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (int column = SkipModel::Line; column < SkipModel::Status; ++column) {
        QAction* sort = list_->addAction(
            tr("Sort by %1").arg(model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString().toLower()));
        sort->setShortcut(QKeySequence(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + column)));
        connect(sort, &QAction::triggered, this, [header, column] {
            const bool reverses =
                header->sortIndicatorSection() == column && header->sortIndicatorOrder() == Qt::AscendingOrder;
            header->setSortIndicator(column, reverses ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
    }
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this, header](int column) {
        column >= SkipModel::Status ? header->setSortIndicator(SkipModel::Line, Qt::AscendingOrder) : search();
    });
    connect(groups_, &GroupList::choiceChanged, this, &SkipTable::search);
    connect(groups_, &RowView::chosen, list_, qOverload<>(&QWidget::setFocus));
    connect(words_, &QLineEdit::textChanged, this, &SkipTable::search);
    connect(words_, &QLineEdit::returnPressed, list_, qOverload<>(&QWidget::setFocus));
    connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &SkipTable::currentLineChanged);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &SkipTable::selectionChanged);
}

void SkipTable::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    // The text is what gets fixed, and the whole reason stands under the list.
    list_->horizontalHeader()->setSectionResizeMode(SkipModel::Reason, QHeaderView::Fixed);
    list_->setColumnWidth(SkipModel::Reason, (width() - groups_->width()) * 30 / 100);
}

void SkipTable::setRun(RunId run) {
    run_ = run;
    words_->clear();
    groups_->setGroups({}, {}, 0);
    list_->setEmptyText({});
    model_->setLines(run, std::make_shared<std::vector<int64_t>>());
    emit currentLineChanged();
    search();
    const auto readAhead = [run](Workspace& workspace, const StopFlag&) {
        workspace.skipsOf(run).readAhead();
        return true;
    };
    readingAhead_.ask(readAhead, [](bool) {});
}

void SkipTable::refresh(bool mayBeMore) {
    if (mayBeMore || query().onlyFixed) {
        inquiry_.repeat();
    }
    model_->reload();
}

SkipQuery SkipTable::query() const {
    constexpr std::array orders = {SkipOrder::Line, SkipOrder::Column, SkipOrder::Reason, SkipOrder::Text};
    const QHeaderView* header = list_->horizontalHeader();
    SkipQuery query{.words = words_->text().trimmed().toStdString(),
                    .order = orders.at(static_cast<size_t>(header->sortIndicatorSection())),
                    .descending = header->sortIndicatorOrder() == Qt::DescendingOrder};
    groups_->narrow(query);
    return query;
}

void SkipTable::search() {
    const auto find = [run = run_, query = query()](Workspace& workspace, const StopFlag& stop) {
        return RowIds(std::make_shared<std::vector<int64_t>>(workspace.skipsOf(run).find(query, stop)));
    };
    inquiry_.ask(find, [this](const RowIds& ids) { showLines(ids); });
}

void SkipTable::showLines(const RowIds& ids) {
    list_->setEmptyText(words_->text().isEmpty() ? tr("This run has skipped no lines.")
                                                 : tr("No line here has those words. Try fewer, or another reason."));
    model_->setLines(run_, ids);
    if (ids->empty()) {
        emit currentLineChanged();
    } else if (!list_->currentIndex().isValid()) {
        list_->showAsCurrent(0);
    }
    emit selectionChanged();
}

std::optional<SkipId> SkipTable::currentLine() const {
    const QModelIndex index = list_->currentIndex();
    return index.isValid() ? std::optional(model_->ids()->at(static_cast<size_t>(index.row()))) : std::nullopt;
}

RowIds SkipTable::selectedLines() const {
    auto ids = std::make_shared<std::vector<int64_t>>();
    for (const auto& [first, last] : list_->selectedStretches()) {
        ids->insert(ids->end(), model_->ids()->begin() + first, model_->ids()->begin() + last + 1);
    }
    return ids;
}

int64_t SkipTable::selectedCount() const {
    int64_t count = 0;
    for (const auto& [first, last] : list_->selectedStretches()) {
        count += last - first + 1;
    }
    return count;
}

bool SkipTable::selectNext() {
    const int next = list_->currentIndex().row() + 1;
    if (next < model_->rowCount()) {
        list_->showAsCurrent(next);
    }
    return next < model_->rowCount();
}

} // namespace batchdesk::ui
