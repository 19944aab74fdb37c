#include "engine/readers/csv/csv_layout.h"

#include "engine/data/printable.h"
#include "engine/data/utf8.h"
#include "engine/options/suggestion.h"
#include "engine/readers/csv/csv_form.h"
#include "engine/readers/csv/csv_parser.h"
#include "engine/readers/csv/first_record.h"
#include "engine/readers/csv/header_search.h"
#include "engine/readers/file/total_line.h"
#include "engine/readers/text/margins.h"
#include "engine/system/concat.h"
#include "engine/system/errors.h"
#include "engine/system/phrase.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

#include <map>
#include <numeric>
#include <set>

namespace batchdesk::csv {
namespace {

/// Moves the opening past Excel's `sep=;` line, if it starts with one.
std::optional<char> takeSeparatorLine(FileOpening& opening) {
    static const QRegularExpression line(R"(^("?)sep=([^\w\r\n.+:"-])\1[,;\t|]*(\r\n|\r|\n))",
                                         QRegularExpression::CaseInsensitiveOption);
    const std::string head = readText(opening.text, opening.start.offset, 256);
    const QRegularExpressionMatch match =
        head.find('=') < 5 ? line.match(QString::fromLatin1(head)) : QRegularExpressionMatch();
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    opening.start = {.offset = opening.start.offset + static_cast<uint64_t>(match.capturedLength()),
                     .line = opening.start.line + 1};
    return match.captured(2).front().toLatin1();
}

/// A spreadsheet that writes decimal commas has no need to quote them in a file of one column.
bool hasBareDecimalCommas(const CsvLayout& layout, FileOpening opening) {
    opening.start = layout.start;
    RecordCursor cursor(opening, layout.dialect);
    std::optional<LooseRecord> record;
    for (size_t count = 0; count < sampledRecords && (record = cursor.next()); ++count) {
        if (record->width > 1 && shapeOfNumber(record->raw)) {
            return true;
        }
    }
    return false;
}

bool hasOnlyNumbers(std::string_view record, Dialect dialect) {
    for (size_t begin = 0, end = 0; begin < record.size(); begin = end + 1) {
        const size_t close = record[begin] == dialect.quote ? record.find(dialect.quote, begin + 1) : begin;
        if (close == std::string_view::npos) {
            return false;
        }
        end = std::min(record.find(dialect.delimiter, close), record.size());
        const std::string_view cell = record.substr(begin, end - begin);
        const std::string_view value = withoutSpace(close > begin ? cell.substr(1, close - begin - 1) : cell);
        if (!value.empty() && !shapeOfNumber(value)) {
            return false;
        }
    }
    return true;
}

/// One line without is allowed, as in a short file it is the total itself.
bool fillsFirstField(const CsvLayout& layout, const FileOpening& opening) {
    const std::string head = readText(opening.text, layout.start.offset, size_t{16} * 1024);
    int filled = 0;
    int empty = 0;
    for (const absl::string_view line : absl::StrSplit(head, absl::ByAnyChar("\r\n"))) {
        if (std::ranges::any_of(line, absl::ascii_isalnum)) {
            ++(line.front() == layout.dialect.delimiter ? empty : filled);
        }
    }
    return filled > 1 && empty <= 1;
}

void finish(CsvLayout& layout, const FileOpening& opening, bool mayChooseDelimiter) {
    layout.fillsFirstField = fillsFirstField(layout, opening);
    if (mayChooseDelimiter && layout.width == 1 && layout.columns.front().field.type.isNumber() &&
        layout.dialect.delimiter == ',' && hasBareDecimalCommas(layout, opening)) {
        layout.dialect.delimiter = Dialect::noDelimiter;
    }
    if (mayChooseDelimiter) {
        layout.settled.insert(layout.settled.begin(), layout.width == 1
                                                          ? phrase("one column")
                                                          : phrase("separated by %1", layout.dialect.delimiterName()));
    }
    layout.settleConventions(opening, likelyMarkOf(layout.dialect.delimiter));
}

size_t countGoodRecords(const CsvLayout& layout, const FileOpening& opening) {
    constexpr uint32_t size = 64 * 1024;
    TextWindow window;
    Batch batch;
    window.load(opening.text, layout.start.offset, size);
    const bool isComplete = layout.makeParser(FieldSet(layout.columns.size()))
                                ->parse(window, {.start = 0, .stop = size}, batch)
                                .isComplete();
    return isComplete ? batch.selection.size() : 0;
}

std::shared_ptr<const Layout> layOutByPosition(const FileOpening& opening, std::span<const Dialect> dialects,
                                               bool mayChoose) {
    std::vector<std::pair<size_t, std::shared_ptr<CsvLayout>>> layouts;
    const std::vector<Dialect> fitting = findFittingDialects(opening, dialects);
    for (const Dialect dialect : fitting) {
        const auto layout = std::make_shared<CsvLayout>(opening);
        layout->dialect = dialect;
        layout->width = static_cast<uint32_t>(opening.columns.size());
        layout->fields.resize(layout->width);
        std::iota(layout->fields.begin(), layout->fields.end(), 0U);
        finish(*layout, opening, mayChoose);
        // Where the widths cannot tell, as in 7;12,5, the types may.
        layouts.emplace_back(fitting.size() > 1 ? countGoodRecords(*layout, opening) : 0, layout);
    }
    std::ranges::stable_sort(layouts, std::greater(), [](const auto& entry) { return entry.first; });
    if (layouts.size() > 1 && layouts[0].first == layouts[1].first) {
        failAsTied(opening.file, layouts[0].second->dialect, layouts[1].second->dialect);
    }
    return layouts.front().second;
}

void requireReadable(const Header& header, const std::string& file) {
    if (!header.record.flaw.empty()) {
        throw Fault(phrase("%1 cannot be read. %2", header.describe(file), header.record.flaw));
    }
    if (!isValidUtf8(header.record.raw)) {
        throw Fault(
            phrase(R"(%1 is not valid text: %2. Set `encoding` to the file's, such as "cp949" or "windows-1252".)",
                   header.describe(file), excerpt(header.record.raw)));
    }
}

void findColumns(CsvLayout& layout, Header& header, const FileOpening& opening) {
    header.names.resize(layout.width);
    std::multimap<std::string, uint32_t> fieldsByName;
    for (uint32_t field = 0; field < layout.width; ++field) {
        std::string& name = header.names[field];
        name = comparableName(name).empty() ? concat("column_", field + 1) : name;
        fieldsByName.emplace(comparableName(name), field);
        if (opening.columns.empty()) {
            layout.columns.push_back({.field = {.name = name, .type = {}}});
        }
    }
    layout.isAbsent.resize(layout.columns.size());
    for (size_t index = 0; index < layout.columns.size(); ++index) {
        const ColumnSpec& column = layout.columns[index];
        std::set<uint32_t> found;
        for (const std::string& name : column.namesInInput()) {
            const auto [first, last] = fieldsByName.equal_range(comparableName(name));
            std::for_each(first, last, [&found](const auto& entry) { found.insert(entry.second); });
        }
        if (found.size() > 1) {
            throw Fault(phrase("%1 has the column %2 more than once, so there is no telling which is meant.",
                               header.describe(opening.file), excerpt(column.quotedNames(), 100)));
        }
        layout.isAbsent[index] = found.empty();
        layout.fields.push_back(found.empty() ? 0 : *found.begin());
        const bool isLastHope = index + 1 == layout.columns.size() && std::ranges::count(layout.isAbsent, false) == 0;
        if (found.empty() && (!column.mayBeAbsent || isLastHope)) {
            throw Fault(
                phrase("%1 has no column %2. It reads: %3%4", header.describe(opening.file), column.quotedNames(),
                       excerpt(header.record.raw, 200),
                       opening.columnsAreDeclared
                           ? phrase(". If the column has another name there, give it `from`, and if some files lack "
                                    "it, `if_absent = \"null\"`. Otherwise check `delimiter` and `header`.")
                           : phrase(". The first file has it. To read files that differ, list the `columns`.")));
        }
    }
}

void noteIgnoredFields(CsvLayout& layout, const Header& header, const FileOpening& opening) {
    std::vector<std::string> ignored;
    for (uint32_t field = 0; field < layout.width; ++field) {
        if (!layout.columnAt(field)) {
            ignored.push_back(header.names[field]);
        }
    }
    if (!ignored.empty() && !opening.columnsAreDeclared) {
        throw Fault(
            phrase("%1 has `%2`, which the first file has not, so it would be lost. List the `columns` to read.",
                   header.describe(opening.file), excerpt(ignored.front())));
    }
    if (!ignored.empty()) {
        layout.passedOver.push_back(describeIgnored(ignored));
    }
}

/// A record must not be lost for standing above the header, as it does where a file without one was put before another.
void passOverTitles(CsvLayout& layout, const Header& header, const FileOpening& opening) {
    const bool isAllText = std::ranges::all_of(layout.columns, &ColumnSpec::isText);
    for (const LooseRecord& title : header.titles) {
        if (title.width > 1 && (!isAllText || title.width == layout.width) && !layout.makeForm()->read(title.raw)) {
            throw Fault(phrase("Line %1 of %2 stands above the header (line %3), but could be a record: %4. If it is a "
                               "title, set `skip_top`.",
                               title.line, opening.file, header.record.line, excerpt(title.raw, 100)));
        }
        layout.passedOver.push_back(describePassedOver(title.line, phrase("above the header"), title.raw));
    }
}

std::shared_ptr<const Layout> layOutByHeader(const FileOpening& opening, std::span<const Dialect> dialects,
                                             bool mayChoose) {
    Header header =
        opening.columns.empty() ? findHeaderByWidth(opening, dialects) : findHeaderByNames(opening, dialects);
    requireReadable(header, opening.file);
    const auto layout = std::make_shared<CsvLayout>(opening);
    layout->dialect = header.dialect;
    layout->width = std::max(header.record.width, 1U);
    layout->header = header.record.raw;
    layout->start = header.record.next;
    findColumns(*layout, header, opening);
    if (header.record.line > 1) {
        layout->settled.push_back(phrase("header on line %1", header.record.line));
    }
    finish(*layout, opening, mayChoose);
    passOverTitles(*layout, header, opening);
    noteIgnoredFields(*layout, header, opening);
    return layout;
}

} // namespace

std::unique_ptr<BlockParser> CsvLayout::makeParser(FieldSet used) const {
    return csv::makeParser(*this, std::move(used));
}

std::unique_ptr<RecordForm> CsvLayout::makeForm() const {
    return csv::makeForm(*this);
}

std::optional<uint32_t> CsvLayout::guessFirstRecord(std::string_view text, uint32_t from) const {
    return csv::guessFirstRecord(text, from, *this);
}

bool CsvLayout::isLabelledTotal(std::string_view record) const {
    // A spreadsheet's AutoSum leaves figures with nothing beside them.
    const bool isBareSum = fillsFirstField && record.starts_with(dialect.delimiter) &&
                           std::ranges::any_of(record, isDigit) && hasOnlyNumbers(record, dialect);
    return isBareSum || hasTotalLabel(record, {&dialect.delimiter, 1});
}

std::optional<size_t> CsvLayout::columnAt(uint32_t field) const {
    for (size_t column = 0; column < fields.size(); ++column) {
        if (fields[column] == field && !isAbsent[column]) {
            return column;
        }
    }
    return std::nullopt;
}

LikelyMark likelyMarkOf(char delimiter) {
    if (delimiter == ',') {
        return LikelyMark::Point;
    }
    return delimiter == ';' || delimiter == Dialect::noDelimiter ? LikelyMark::Comma : LikelyMark::Either;
}

std::vector<Dialect> dialectsToTry(const CsvSettings& settings, FileOpening& opening) {
    Dialect dialect = settings.dialect;
    const std::optional<char> stated = takeSeparatorLine(opening);
    if (settings.delimiterIsGiven || stated) {
        dialect.delimiter = settings.delimiterIsGiven ? dialect.delimiter : stated.value_or(',');
        return {dialect};
    }
    const std::string head = readText(opening.text, opening.start.offset, size_t{64} * 1024);
    std::vector<Dialect> dialects;
    for (const char delimiter : {',', ';', '\t', '|'}) {
        dialect.delimiter = delimiter;
        if (delimiter != dialect.quote && delimiter != dialect.escape &&
            (dialects.empty() || head.find(delimiter) != std::string::npos)) {
            dialects.push_back(dialect);
        }
    }
    return dialects;
}

std::shared_ptr<const Layout> layOut(const CsvSettings& settings, FileOpening opening) {
    const std::vector<Dialect> dialects = dialectsToTry(settings, opening);
    return (settings.hasHeader ? layOutByHeader : layOutByPosition)(opening, dialects, !settings.delimiterIsGiven);
}

} // namespace batchdesk::csv
