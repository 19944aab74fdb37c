#include "engine/reports/sheets.h"

#include "engine/data/csv_quoting.h"
#include "engine/data/printable.h"
#include "engine/data/qt_date.h"
#include "engine/data/utf8.h"
#include "engine/reports/wording.h"
#include "engine/system/concat.h"
#include "engine/writers/workbook.h"

namespace batchdesk {
namespace {

class CsvSheets final : public Sheets {
public:
    CsvSheets(ExportFile& file, bool titlesTables)
        : file_(file),
          delimiter_(file.order().decimalMark == ',' ? ';' : ','),
          quoting_(CsvQuoting::forSpreadsheet(delimiter_)),
          titlesTables_(titlesTables) {
        file_.write(byteOrderMark);
    }

    void startTable(const ReportTable& table) override {
        if (titlesTables_) {
            file_.write(concat(std::exchange(isFirst_, false) ? "" : "\r\n", table.key, "\r\n"));
        }
        ReportRow keys;
        std::ranges::transform(table.columns, std::back_inserter(keys),
                               [](const ReportColumn& column) { return std::string(column.key); });
        addRow(keys);
    }

    void addRow(const ReportRow& row) override {
        line_.clear();
        for (const ReportCell& cell : row) {
            const auto* words = std::get_if<std::string>(&cell);
            const size_t start = line_.size();
            line_ += words != nullptr ? quoting_.field(*words) : plainText(cell);
            if (std::holds_alternative<Seconds>(cell)) {
                line_[line_.find('.', start)] = file_.order().decimalMark;
            }
            line_ += &cell == &row.back() ? '\r' : delimiter_;
        }
        file_.write(line_ += '\n');
    }

private:
    ExportFile& file_;
    char delimiter_;
    CsvQuoting quoting_;
    bool titlesTables_;
    bool isFirst_ = true;
    std::string line_;
};

Type typeOf(CellType type) {
    switch (type) {
    case CellType::Count:
    case CellType::Number: return {.kind = TypeKind::Integer};
    case CellType::Duration: return {.kind = TypeKind::Decimal, .scale = 3};
    case CellType::Day: return {.kind = TypeKind::Date};
    case CellType::Moment: return {.kind = TypeKind::DateTime};
    default: return {};
    }
}

class XlsxSheets final : public Sheets {
public:
    XlsxSheets(ExportFile& file, Instant now) : file_(file), workbook_(std::chrono::floor<std::chrono::days>(now)) {}

    void startTable(const ReportTable& table) override {
        table_ = &table;
        sheets_ = 0;
        startSheet();
    }

    void addRow(const ReportRow& row) override {
        if (workbook_.rowCount() == Workbook::mostRows) {
            startSheet();
        }
        for (size_t place = 0; place < row.size(); ++place) {
            columns_[place].nullFlags()[0] = 0;
            std::visit([&](const auto& value) { put(place, value); }, row[place]);
        }
        workbook_.addRow(columns_, 0);
    }

    void addChart(const ReportChart& chart) override {
        Schema schema = {
            {.name = (chart.isRanking ? Wording::tr("Reason") : Wording::tr("Date")).toStdString(), .type = {}}};
        for (const ReportChart::Series& series : chart.series) {
            schema.push_back({.name = series.name, .type = {.kind = TypeKind::Float}});
        }
        const std::array units = {Wording::tr("%1"), Wording::tr("%1 (s)"), Wording::tr("%1 (%)")};
        const std::string title =
            units.at(static_cast<size_t>(chart.unit)).arg(QString::fromStdString(chart.title)).toStdString();
        start(title, schema);
        for (size_t bar = 0; bar < chart.bars.size(); ++bar) {
            put(0, chart.bars[bar].label);
            for (size_t series = 0; series < chart.series.size(); ++series) {
                columns_[series + 1].values<double>()[0] = chart.series[series].values[bar];
            }
            workbook_.addRow(columns_, 0);
        }
        workbook_.chartOnFirstSheet(title, chart.isRanking ? Workbook::Bars::Lying : Workbook::Bars::Standing);
    }

    void finish() override {
        workbook_.finish([this](std::string_view bytes) { file_.write(bytes); });
    }

private:
    void startSheet() {
        Schema schema;
        for (const ReportColumn& column : table_->columns) {
            schema.push_back(
                {.name = column.type == CellType::Duration
                             ? Wording::tr("%1 (s)").arg(QString::fromStdString(column.title)).toStdString()
                             : column.title,
                 .type = typeOf(column.type)});
        }
        start(++sheets_ == 1 ? table_->title : concat(table_->title, ' ', sheets_), schema);
    }

    void start(const std::string& name, const Schema& schema) {
        workbook_.addSheet(schema, name);
        columns_.clear();
        texts_.assign(schema.size(), {});
        for (const Field& field : schema) {
            columns_.emplace_back(field.type).reset(1);
        }
    }

    void put(size_t place, std::monostate /*nothing*/) { columns_[place].setNull(0); }
    void put(size_t place, int64_t number) { columns_[place].values<int64_t>()[0] = number; }
    void put(size_t place, Seconds duration) {
        put(place, int64_t{std::chrono::round<std::chrono::milliseconds>(duration).count()});
    }
    void put(size_t place, Date date) { put(place, dayNumber(date)); }
    void put(size_t place, DayState state) { put(place, Wording::state(state).toStdString()); }

    /// A spreadsheet's times have no zone, and mean the reader's.
    void put(size_t place, Instant instant) {
        const int64_t seconds = std::chrono::floor<std::chrono::seconds>(instant).time_since_epoch().count();
        put(place, (seconds + QDateTime::fromSecsSinceEpoch(seconds).offsetFromUtc()) * microsecondsPerSecond);
    }

    void put(size_t place, const std::string& words) {
        texts_[place] = words;
        for (size_t length = Workbook::longestText - 8; !Workbook::holds(texts_[place]); length /= 2) {
            texts_[place] = excerpt(words, length);
        }
        columns_[place].values<std::string_view>()[0] = texts_[place];
        columns_[place].nullFlags()[0] = words.empty() ? 1 : 0;
    }

    ExportFile& file_;
    Workbook workbook_;
    const ReportTable* table_ = nullptr;
    int sheets_ = 0;
    /// One row.
    std::vector<Column> columns_;
    std::vector<std::string> texts_;
};

} // namespace

std::unique_ptr<Sheets> makeCsvSheets(ExportFile& file, bool titlesTables) {
    return std::make_unique<CsvSheets>(file, titlesTables);
}

std::unique_ptr<Sheets> makeXlsxSheets(ExportFile& file, Instant now) {
    return std::make_unique<XlsxSheets>(file, now);
}

} // namespace batchdesk
