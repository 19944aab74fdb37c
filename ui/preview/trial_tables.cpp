#include "ui/preview/trial_tables.h"

#include "engine/readers/columns/column_spec.h"
#include "ui/forms/form_words.h"
#include "ui/look/row_painting.h"
#include "ui/look/words.h"

#include <QHeaderView>
#include <QScrollBar>

namespace batchdesk::ui {

class TrialRows::Model final : public ListModel {
public:
    Model() : ListModel({}) {}

    /// Returns whether the columns are others than before.
    bool setTrial(const Trial& trial) {
        const bool hasOtherColumns = schema_ != trial.schema;
        if (!hasOtherColumns && rows_.size() == trial.rows.size()) {
            rows_ = trial.rows;
            touch();
            return false;
        }
        std::vector<ColumnHeading> headings;
        for (const Field& field : trial.schema) {
            const QString type =
                FormWords::value(*findSpec(ColumnSpec::options(), "type"), std::string(field.type.name()));
            headings.push_back({.title = field.type.kind == TypeKind::Text || field.name == field.type.name()
                                             ? qt(field.name)
                                             : TrialRows::tr("%1 (%2)").arg(qt(field.name), type.toLower()),
                                .alignment = field.type.isNumber() ? Qt::AlignRight : Qt::AlignLeft});
        }
        beginResetModel();
        setHeadings(std::move(headings));
        schema_ = trial.schema;
        rows_ = trial.rows;
        endResetModel();
        return true;
    }

protected:
    [[nodiscard]] int rows() const override { return static_cast<int>(rows_.size()); }
    [[nodiscard]] QVariant cell(size_t row, int column, int role) const override {
        return role == Qt::DisplayRole || role == Qt::ToolTipRole ? qt(rows_[row][static_cast<size_t>(column)])
                                                                  : QVariant();
    }

private:
    Schema schema_;
    std::vector<std::vector<std::string>> rows_;
};

TrialRows::TrialRows() : RowView("previewRows", tr("Preview of the rows"), new Model) {
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
}

void TrialRows::setTrial(const Trial& trial, size_t firstOfInterest) {
    const bool isNew = static_cast<Model*>(model())->setTrial(trial);
    constexpr int mostFitted = 200;
    constexpr int measuredRows = 12;
    for (int column = 0; column < std::min(model()->columnCount(), mostFitted); ++column) {
        int width = fontMetrics().horizontalAdvance(model()->headerData(column, Qt::Horizontal).toString());
        for (int row = 0; row < std::min(model()->rowCount(), measuredRows); ++row) {
            width = std::max(width, fontMetrics().horizontalAdvance(model()->index(row, column).data().toString()));
        }
        width = cellWidth(std::min(width + letters(2), letters(60)), false);
        setColumnWidth(column, isNew ? width : std::max(width, columnWidth(column)));
    }
    if (isNew) {
        updateGeometries();
        horizontalScrollBar()->setValue(firstOfInterest < trial.schema.size()
                                            ? horizontalHeader()->sectionPosition(static_cast<int>(firstOfInterest))
                                            : 0);
    }
}

TrialSkips::TrialSkips(const char* name)
    : RowView(name, tr("Skipped lines"),
              new ItemModel<Line>(
                  {{.title = tr("Line"), .alignment = Qt::AlignRight}, {.title = tr("Text")}, {.title = tr("Reason")}},
                  [](const Line& line, int column, int role) -> QVariant {
                      if (role == Qt::FontRole && column == 1) {
                          return fontOf(TextRole::Code);
                      }
                      const std::array cells = {Words::number(line.number), line.text, line.reason};
                      return role == Qt::DisplayRole || role == Qt::ToolTipRole ? cells.at(static_cast<size_t>(column))
                                                                                : QVariant();
                  })) {
    fitColumn(0, Words::number(1'000'000));
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    setEmptyText(tr("No line is skipped."));
}

void TrialSkips::setTrial(const Trial& trial, const std::function<QString(std::string_view)>& reword) {
    std::vector<Line> lines(trial.skips.size());
    std::ranges::transform(trial.skips, lines.begin(), [&reword](const SkippedRecord& skip) {
        return Line{.number = skip.line, .reason = reword(skip.reason.text), .text = qt(skip.raw)};
    });
    qsizetype longest = 0;
    for (const Line& line : lines) {
        longest = std::max(longest, line.text.size());
    }
    fitColumn(1, QString(std::clamp<qsizetype>(longest + 4, 12, 48), '0'));
    static_cast<ItemModel<Line>*>(model())->setItems(std::move(lines), &Line::number);
}

} // namespace batchdesk::ui
