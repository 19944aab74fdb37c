#include "ui/run/skip_model.h"

#include "engine/data/printable.h"
#include "engine/workspace/run_text.h"
#include "ui/look/label.h"
#include "ui/look/row_view.h"
#include "ui/look/words.h"

#include <QPointer>

namespace batchdesk::ui {

SkipModel::SkipModel(Session& session, QObject* parent)
    : ListModel({{.title = tr("Line"), .alignment = Qt::AlignRight}, {.title = tr("Reason and text")}}, parent),
      session_(session) {}

void SkipModel::setRun(std::optional<RunId> run, int64_t skipCount) {
    // A view's height in pixels must fit an int.
    constexpr int64_t mostRows = 10'000'000;
    const auto count = static_cast<int>(std::min(skipCount, mostRows));
    if (run != run_ || count < count_) {
        beginResetModel();
        run_ = run;
        count_ = count;
        pages_.clear();
        requested_.clear();
        endResetModel();
    } else if (count > count_) {
        beginInsertRows({}, count_, count - 1);
        count_ = count;
        endInsertRows();
    }
}

const SkippedRecord* SkipModel::record(int row) const {
    const int number = row / pageSize;
    const auto place = static_cast<size_t>(row % pageSize);
    if (const Page* page = pages_.object(number); page != nullptr && place < page->size()) {
        return &(*page)[place];
    }
    if (requested_.insert(number).second) {
        const_cast<SkipModel*>(this)->fetch(number); // NOLINT(cppcoreguidelines-pro-type-const-cast): it fills a cache.
    }
    return nullptr;
}

void SkipModel::fetch(int page) {
    const int first = page * pageSize;
    const auto arrive = [this, alive = QPointer(this), run = run_, page, first](const Page& records) {
        if (alive.isNull() || run != run_) {
            return;
        }
        requested_.erase(page);
        pages_.insert(page, new Page(records));
        if (const int last = std::min(first + static_cast<int>(records.size()), count_) - 1; last >= first) {
            emit dataChanged(index(first, 0), index(last, columnCount() - 1));
        }
    };
    session_.loadSkips(run_.value_or(0), first, pageSize, arrive);
}

QVariant SkipModel::cell(size_t row, int column, int role) const {
    const SkippedRecord* skip = record(static_cast<int>(row));
    if (skip == nullptr) {
        return {};
    }
    constexpr size_t shown = 400;
    const bool isLine = column == LineColumn;
    switch (role) {
    case Qt::DisplayRole: return isLine ? Words::number(skip->line) : Words::message(skip->reason.text);
    case Qt::AccessibleDescriptionRole:
    case DetailRole: return isLine ? QString() : qt(excerpt(skip->raw, shown));
    case DetailStyleRole: return static_cast<int>(TextRole::Code);
    case Qt::ToolTipRole:
        return Words::tooltip(qt(concat(skip->file, '\n', skip->reason.text, '\n', excerpt(skip->raw, shown))));
    default: return {};
    }
}

QString SkipModel::describeRow(int row) const {
    const SkippedRecord* skip = record(row);
    return skip != nullptr ? qt(describe(*skip)) : QString();
}

} // namespace batchdesk::ui
