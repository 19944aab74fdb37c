#include "engine/writers/workbook.h"

#include "engine/data/format_value.h"
#include "engine/data/utf8.h"
#include "engine/system/concat.h"
#include "engine/system/errors.h"
#include "engine/system/os.h"
#include "engine/system/phrase.h"

#include <QDir>
#include <QRegularExpression>
#include <xlsxwriter.h>

namespace batchdesk {
namespace {

constexpr size_t exactDigits = 15;
/// Excel takes 1900 for a leap year, so it has no earlier dates right.
constexpr int64_t firstDay = dayNumber(std::chrono::year(1900) / 3 / 1);
constexpr int64_t dayZero = dayNumber(std::chrono::year(1899) / 12 / 30);

void check(lxw_error error) {
    if (error != LXW_NO_ERROR) {
        throw Fault(phrase(
            "Cannot write the workbook: %1 It is put together in the folder for temporary files, which may be full.",
            lxw_strerror(error)));
    }
}

/// XML cannot hold these characters, and Excel reads _x0041_ as A.
std::string escaped(std::string_view text) {
    const auto mayBeSpecial = [](char c) { return c == '_' || c == '\xEF' || static_cast<uint8_t>(c) < ' '; };
    if (std::ranges::none_of(text, mayBeSpecial)) {
        return std::string(text);
    }
    static const QRegularExpression special(R"([\x00-\x08\x0B-\x1F\x{FFFE}\x{FFFF}]|_(?=x[0-9A-Fa-f]{4}))");
    const QString whole = QString::fromUtf8(concat(' ', text));
    QString result;
    qsizetype done = 1;
    for (const QRegularExpressionMatch& match : special.globalMatch(whole)) {
        result += whole.mid(done, match.capturedStart() - done) +
                  QString::asprintf("_x%04X_", whole[match.capturedStart()].unicode());
        done = match.capturedEnd();
    }
    return (result + whole.mid(done)).toStdString();
}

std::string numberFormatOf(Type type) {
    switch (type.kind) {
    case TypeKind::Text: return "@";
    case TypeKind::Integer:
    case TypeKind::Decimal:
        return concat('0', type.scale > 0 ? "." : "", std::string(static_cast<size_t>(type.scale), '0'));
    case TypeKind::Date: return "yyyy-mm-dd";
    case TypeKind::DateTime: return "yyyy-mm-dd hh:mm:ss";
    default: return "General";
    }
}

size_t significantDigits(std::string_view number) {
    number =
        number.substr(0, number.find('.') == std::string_view::npos ? number.size() : number.find_last_not_of('0') + 1);
    number.remove_prefix(std::min(number.find_first_not_of("-0."), number.size()));
    return number.size() - static_cast<size_t>(std::ranges::count(number, '.'));
}

/// Nothing if a spreadsheet could not hold it exactly.
std::optional<double> numberOf(const Column& column, Row row, std::string_view text) {
    const Type type = column.type();
    if (type.kind == TypeKind::Float) {
        const double value = column.values<double>()[row];
        return std::abs(value) < 1e308 ? std::optional(value) : std::nullopt;
    }
    if (type.isExactNumber()) {
        return significantDigits(text) <= exactDigits ? std::optional(QByteArrayView(text).toDouble()) : std::nullopt;
    }
    const int64_t moment = column.values<int64_t>()[row] * (type.kind == TypeKind::Date ? microsecondsPerDay : 1);
    return moment >= firstDay * microsecondsPerDay && moment % 1000 == 0
               ? std::optional(static_cast<double>(moment - (dayZero * microsecondsPerDay)) / microsecondsPerDay)
               : std::nullopt;
}

} // namespace

Workbook::Workbook(Date created) : file_(QDir::temp().filePath("batchdesk-XXXXXX.xlsx")) {
    if (!file_.open()) {
        throw Fault(phrase("Cannot make a temporary file for the workbook: %1.", file_.errorString().toStdString()));
    }
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    workbook_ = workbook_new_opt(QFile::encodeName(file_.fileName()).constData(), &options);
    check(workbook_ != nullptr ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
    lxw_doc_properties properties{};
    properties.created = std::max<time_t>(std::chrono::sys_seconds(created).time_since_epoch().count(), 1);
    workbook_set_properties(workbook_, &properties);
}

void Workbook::addSheet(const Schema& schema, const std::string& name) {
    finishSheet();
    const bool isValid = !name.empty() && workbook_validate_sheet_name(workbook_, name.c_str()) == LXW_NO_ERROR;
    sheet_ = workbook_add_worksheet(workbook_, isValid ? name.c_str() : nullptr);
    check(sheet_ != nullptr ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
    sheets_.push_back(sheet_);
    rows_ = 0;
    formats_.clear();
    widths_.assign(schema.size(), 0);
    lxw_format* const bold = workbook_add_format(workbook_);
    format_set_bold(bold);
    // Over its numbers, and clear of the filter's button.
    lxw_format* const boldRight = workbook_add_format(workbook_);
    format_set_bold(boldRight);
    format_set_align(boldRight, LXW_ALIGN_RIGHT);
    format_set_indent(boldRight, 2);
    for (const Field& field : schema) {
        addText(static_cast<uint16_t>(formats_.size()), field.name,
                field.type.isNumber() || field.type.isMoment() ? boldRight : bold);
        widths_[formats_.size()] += 3; // For the filter's button.
        formats_.push_back(workbook_add_format(workbook_));
        format_set_num_format(formats_.back(), numberFormatOf(field.type).c_str());
    }
    worksheet_freeze_panes(sheet_, 1, 0);
}

Workbook::~Workbook() {
    if (workbook_ != nullptr) {
        // The library closes the file that holds the rows only as it writes them out.
        for (lxw_worksheet* sheet : sheets_) {
            std::ignore = std::fclose(sheet->optimize_tmpfile);
        }
        lxw_workbook_free(workbook_);
    }
}

bool Workbook::holds(std::string_view text) {
    return text.size() < longestText / 7 || QString::fromStdString(escaped(text)).size() <= longestText;
}

void Workbook::addRow(std::span<const Column> columns, Row row) {
    const os::PlainNumbers forPrintf;
    ++rows_;
    for (size_t place = 0; place < columns.size(); ++place) {
        if (!columns[place].isNull(row)) {
            addValue(static_cast<uint16_t>(place), columns[place], row);
        }
    }
    // A row with nothing in it would be no row at all.
    if (!columns.empty() && columns.front().isNull(row)) {
        check(worksheet_write_blank(sheet_, rows_, 0, formats_.front()));
    }
}

void Workbook::addValue(uint16_t place, const Column& column, Row row) {
    ValueRoom room{};
    const std::string_view text = valueView(column, row, room);
    const TypeKind kind = column.type().kind;
    if (kind == TypeKind::Boolean) {
        check(worksheet_write_boolean(sheet_, rows_, place, column.values<int64_t>()[row] != 0 ? 1 : 0, nullptr));
    } else if (const std::optional<double> number =
                   kind == TypeKind::Text ? std::nullopt : numberOf(column, row, text)) {
        check(worksheet_write_number(sheet_, rows_, place, *number, formats_[place]));
        widths_[place] = std::max(widths_[place], text.size());
    } else {
        addText(place, text, kind == TypeKind::Text ? formats_[place] : nullptr);
    }
}

void Workbook::addText(uint16_t place, std::string_view text, lxw_format* format) {
    std::string safe = escaped(text);
    // The library takes such a text for its own markup.
    if (safe.starts_with("<r>") && safe.ends_with("</r>")) {
        safe.replace(0, 1, "_x003C_");
    }
    check(worksheet_write_string(sheet_, rows_, place, safe.c_str(), format));
    // Korean and Chinese letters take three bytes, and are two digits wide.
    widths_[place] = std::max(widths_[place], (text.size() + static_cast<size_t>(characterCount(text))) / 2);
}

void Workbook::chartOnFirstSheet(const std::string& title, Bars bars) {
    lxw_chart* const chart =
        workbook_add_chart(workbook_, bars == Bars::Standing ? LXW_CHART_COLUMN_STACKED : LXW_CHART_BAR_STACKED);
    for (size_t place = 1; place < widths_.size(); ++place) {
        const auto at = static_cast<uint16_t>(place);
        lxw_chart_series* const series = chart_add_series(chart, nullptr, nullptr);
        chart_series_set_name_range(series, sheet_->name, 0, at);
        chart_series_set_categories(series, sheet_->name, 1, 0, rows_, 0);
        chart_series_set_values(series, sheet_->name, 1, at, rows_, at);
    }
    chart_title_set_name(chart, title.c_str());
    chart_legend_set_position(chart, widths_.size() > 2 ? LXW_CHART_LEGEND_BOTTOM : LXW_CHART_LEGEND_NONE);
    if (bars == Bars::Lying) {
        chart_axis_set_reverse(chart->y_axis);
    }
    // Two abreast, under a table of one row.
    constexpr int width = 600;
    lxw_chart_options options{};
    options.x_offset = charts_ % 2 == 0 ? 0 : width + 20;
    options.x_scale = width / 480.0;
    options.y_scale = 1;
    check(worksheet_insert_chart_opt(sheets_.front(), 3 + (16 * (charts_++ / 2)), 0, chart, &options));
}

void Workbook::finishSheet() {
    if (sheet_ == nullptr) {
        return;
    }
    const os::PlainNumbers forPrintf;
    for (size_t place = 0; place < widths_.size(); ++place) {
        const auto at = static_cast<uint16_t>(place);
        check(worksheet_set_column(sheet_, at, at, std::clamp(static_cast<double>(widths_[place]) + 2, 9.0, 60.0),
                                   nullptr));
    }
    if (!widths_.empty()) {
        check(worksheet_autofilter(sheet_, 0, 0, rows_, static_cast<uint16_t>(widths_.size() - 1)));
    }
    // The library does not look whether its rows have reached the disk.
    lxw_worksheet_write_single_row(sheet_);
    check(std::fflush(sheet_->optimize_tmpfile) == 0 && std::ferror(sheet_->optimize_tmpfile) == 0
              ? LXW_NO_ERROR
              : LXW_ERROR_CREATING_TMPFILE);
}

void Workbook::finish(const std::function<void(std::string_view)>& write) {
    finishSheet();
    const os::PlainNumbers forPrintf;
    check(workbook_close(std::exchange(workbook_, nullptr)));
    for (QByteArray piece; !(piece = file_.read(qint64{1} << 20)).isEmpty();) {
        write({piece.constData(), static_cast<size_t>(piece.size())});
    }
    check(file_.error() == QFile::NoError ? LXW_NO_ERROR : LXW_ERROR_READING_TMPFILE);
}

} // namespace batchdesk
