#include "engine/editing/reader_proposal.h"

#include "engine/data/utf8.h"
#include "engine/editing/column_proposal.h"
#include "engine/editing/fixed_columns.h"
#include "engine/editing/keys.h"
#include "engine/job/job_file.h"
#include "engine/readers/csv/csv_layout.h"
#include "engine/readers/csv/header_search.h"
#include "engine/readers/json/json_document.h"
#include "engine/readers/text/text_window.h"
#include "engine/readers/xml/xml_framing.h"
#include "engine/toml/values.h"

#include <absl/strings/numbers.h>

namespace batchdesk {
namespace {

/// The shallowest element that comes more than once, or else the first one under the root.
std::string recordElementIn(const std::string& head) {
    std::map<std::pair<int, std::string>, int> counts;
    std::string first;
    int depth = 0;
    for (xml::Tag tag = xml::nextTag(head, 0); tag.kind < xml::Tag::Kind::Unfinished;
         tag = xml::nextTag(head, tag.end)) {
        if (tag.opens() && depth > 0) {
            ++counts[{depth, std::string(tag.name)}];
            first = first.empty() ? tag.name : first;
        }
        depth += tag.depthChange();
    }
    const auto best = std::ranges::max_element(
        counts, {}, [](const auto& entry) { return std::tuple(entry.second > 1, -entry.first.first, entry.second); });
    return best != counts.end() && best->second > 1 ? best->first.second : first;
}

class Proposer {
public:
    Proposer(OptionValue& reader, const TrialGround& ground, const Catalog& catalog, std::optional<Date> date)
        : reader_(reader),
          ground_(ground),
          catalog_(catalog),
          date_(date),
          head_(FileHead::read(ground.root, file(), reader)),
          input_(ground.root, file()),
          text_(openText(input_, encodingIn(reader)).text) {}

    void propose() {
        fill("type", textValue(likelyType()));
        const std::string type = textOfEntry(reader_, "type");
        if (type == "fixed") {
            proposeWidths();
            return;
        }
        if (type == "csv") {
            const bool hasHeaderRecord = proposeTop(false);
            proposeHeader();
            proposeWithoutSubtotals();
            if (hasHeaderRecord) {
                proposeBottom();
            }
        } else if (type == "xml") {
            fill("record", textValue(recordElementIn(readText(*text_, 0, FileHead::mostBytes))));
        } else if (type == "json" && !isJsonLines()) {
            if (const std::vector<std::string> path = json::guessPath(opening()); !path.empty()) {
                fill("records", textValue(joined(path, ".")));
            }
        }
        proposeColumns();
    }

private:
    [[nodiscard]] const std::string& file() const { return ground_.files.front(); }
    [[nodiscard]] bool has(std::string_view key) const { return findEntry(reader_, key) != nullptr; }

    void fill(std::string_view key, OptionValue value) {
        if (!has(key)) {
            setEntry(reader_, key, std::move(value));
        }
    }

    /// Below the lines that the reader passes over.
    FileOpening opening() {
        FileOpening opening{.text = *text_, .file = file()};
        int top = 0;
        const std::string head =
            absl::SimpleAtoi(textOfEntry(reader_, "skip_top"), &top) ? readText(*text_, 0, FileHead::mostBytes) : "";
        for (size_t end = head.find_first_of("\r\n"); opening.start.line <= top && end != std::string::npos;
             end = head.find_first_of("\r\n", opening.start.offset)) {
            opening.start = {.offset = afterLineEnd(head.data(), static_cast<uint32_t>(end)),
                             .line = opening.start.line + 1};
        }
        return opening;
    }

    csv::Header firstFullLine() {
        const auto sign = [this](std::string_view key, char usual) {
            const std::string given = textOfEntry(reader_, key);
            const char spelt = given == "\\t" ? '\t' : usual;
            return given.size() == 1 ? given.front() : spelt;
        };
        FileOpening start = opening();
        const std::vector<csv::Dialect> dialects = csv::dialectsToTry(
            {.dialect = {.delimiter = sign("delimiter", ','), .quote = sign("quote", '"'), .escape = sign("escape", 0)},
             .delimiterIsGiven = has("delimiter")},
            start);
        return csv::guessHeader(start, dialects);
    }

    [[nodiscard]] bool isNamed(const char* extensions) const {
        return QString::fromStdString(file()).contains(QRegularExpression(QString(R"(\.(%1)(\.\w+)?$)").arg(extensions),
                                                                          QRegularExpression::CaseInsensitiveOption));
    }

    [[nodiscard]] bool isJsonLines() const {
        return isNamed("jsonl|ndjson") ||
               (head_.lines.size() > 1 && head_.lines[0].starts_with('{') && head_.lines[1].starts_with('{'));
    }

    std::string_view likelyType() {
        const std::string start = readText(*text_, 0, 4096);
        const size_t first = start.find_first_not_of(" \t\r\n");
        if (first == std::string::npos || isNamed("csv|tsv")) {
            return "csv";
        }
        if (start[first] == '<') {
            return "xml";
        }
        if (QString::fromLatin1(start).contains(QRegularExpression(R"(\A\s*(\{\s*"|\[\s*[{\]]))"))) {
            return "json";
        }
        const bool isPadded =
            std::ranges::count_if(head_.lines,
                                  [](const std::string& line) { return line.find("  ") != std::string::npos; }) *
                2 >
            std::ssize(head_.lines);
        const FixedLines lines(head_, reader_);
        const bool isEven = lines.evenness() > 0.5 && lines.records().size() > 1;
        const size_t fields = firstFullLine().names.size();
        // An amount such as 1,200.00 can put a comma into every line.
        constexpr size_t narrowest = 12;
        return (fields <= 1 && (isPadded || (isEven && lines.width() >= narrowest))) ||
                       (fields <= 3 && isPadded && isEven)
                   ? "fixed"
                   : "csv";
    }

    /// With nothing but text, a line is taken for names unless one of them is also a value of its column.
    [[nodiscard]] bool isLikelyHeader(const csv::Header& header) const {
        const auto isValueToo = [&](const std::string& name) {
            return name.find('@') != std::string::npos ||
                   (name.size() > 1 &&
                    std::ranges::count_if(head_.lines, [&](const std::string& line) {
                        const std::string delimiter(1, header.dialect.delimiter);
                        return line != header.record.raw &&
                               concat(delimiter, line, delimiter).find(concat(delimiter, name, delimiter)) !=
                                   std::string::npos;
                    }) > 1);
        };
        return csv::looksLikeNames(header.names) && std::ranges::none_of(header.names, isValueToo);
    }

    void proposeHeader() {
        csv::Header header = firstFullLine();
        delimiter_ = header.dialect.delimiter;
        const bool hasNames = has("header") ? textOfEntry(reader_, "header") == "true" : isLikelyHeader(header);
        if (hasNames && !isValidUtf8(header.record.raw)) {
            return;
        }
        std::vector<OptionValue> columns;
        std::set<std::string> taken;
        bool isByPosition = !hasNames;
        header.names.resize(std::max(hasNames ? header.record.width : header.record.fields, 1U));
        for (const std::string& given : header.names) {
            const std::string own =
                hasNames && !comparableName(given).empty() ? given : placeholderName(columns.size());
            std::string name = own;
            for (int number = 2; !taken.insert(comparableName(name)).second; ++number) {
                name = concat(own, '_', number);
                isByPosition = true;
            }
            columns.push_back(tableValue({{"name", textValue(name)}}));
        }
        if (isByPosition) {
            setEntry(reader_, "header", booleanValue(false));
        }
        if (isByPosition && hasNames) {
            setEntry(reader_, "skip_top", integerValue(header.record.next.line - 1));
        }
        setEntry(reader_, "columns", listValue(std::move(columns)));
    }

    Trial readAsText() {
        OptionValue plain = reader_;
        setEntry(plain, "path", textValue("sample"));
        for (const std::string_view key : {"pick", "archive", "control"}) {
            removeEntry(plain, key);
        }
        const Job job = planJob(
            "sample", tableValue({{"step", listValue({tableValue({{"name", textValue("sample")}, {"read", plain}})})}}),
            catalog_);
        return tryFirstRecords(std::get<ChunkPlan>(job.steps.front().plan), ground_, sampledRecords);
    }

    void proposeColumns() {
        Trial trial = readAsText();
        // The file may not settle its separator by itself.
        if (trial.schema.empty() && delimiter_ != 0 && !has("delimiter")) {
            setEntry(reader_, "delimiter", textValue(std::string(1, delimiter_)));
            trial = readAsText();
            trial.schema.empty() ? removeEntry(reader_, "delimiter") : void();
        }
        const bool hasFields = textOfEntry(reader_, "type") == "csv";
        std::vector<ColumnSample> samples;
        for (size_t column = 0; column < trial.schema.size(); ++column) {
            samples.push_back({.column = tableValue({{"name", textValue(trial.schema[column].name)}})});
            for (std::vector<std::string>& row : trial.rows) {
                samples.back().cells.push_back(std::move(row[column]));
            }
            // In JSON and XML a value that is often left out may be in none of another day's first records.
            if (!hasFields && std::ranges::count(samples.back().cells, "") * 2 > std::ssize(trial.rows)) {
                setEntry(samples.back().column, "required", booleanValue(false));
            }
        }
        removeEntry(reader_, "columns");
        if (!samples.empty()) {
            setEntry(reader_, "columns",
                     listValue(proposeTypes(std::move(samples), csv::likelyMarkOf(delimiter_ != 0 ? delimiter_ : ','),
                                            date_)));
        }
    }

    /// It reads through the whole text, which is of no more use afterwards.
    std::string lastLine() {
        std::string tail;
        for (uint64_t offset = 0; !ground_.stop.raised(); offset += FileHead::mostBytes) {
            const std::string more = readText(*text_, offset, FileHead::mostBytes);
            text_->release(offset);
            tail.erase(0, more.size() == FileHead::mostBytes ? tail.size() : 0).append(more);
            if (more.size() < FileHead::mostBytes) {
                break;
            }
        }
        tail.erase(tail.find_last_not_of(" \t\r\n\x1A") + 1);
        return tail.substr(tail.find_last_of("\r\n") + 1);
    }

    /// Whether `line` has the mark, and none of the lines in the middle has.
    [[nodiscard]] bool standsOut(const std::string& line, const QString& mark) const {
        const QRegularExpression pattern(mark, QRegularExpression::CaseInsensitiveOption);
        const auto fits = [&pattern](const std::string& any) { return QString::fromStdString(any).contains(pattern); };
        return head_.lines.size() > 2 && fits(line) &&
               std::ranges::none_of(std::span(head_.lines).subspan(1),
                                    [&](const std::string& any) { return !any.starts_with(line) && fits(any); });
    }

    // These propose only what is plainly no record, as a line that is passed over is passed over every day.
    bool proposeTop(bool mayBeNames) {
        const std::string first = head_.lines.empty() ? "" : head_.lines.front();
        const auto hasDigit = [](const std::string& line) { return std::ranges::any_of(line, isDigit); };
        const auto firstRecord = std::ranges::find_if(head_.lines, hasDigit);
        constexpr int64_t mostHeadings = 5;
        int64_t lines = firstRecord - head_.lines.begin();
        const bool areHeadings = mayBeNames && lines <= mostHeadings && head_.lines.end() - firstRecord > 1 &&
                                 std::all_of(firstRecord, head_.lines.end(), [&](const std::string& line) {
                                     return hasDigit(line) || withoutSpace(line).empty();
                                 });
        lines = areHeadings ? lines : 0;
        if (standsOut(first, mayBeNames ? R"(^(H|HDR|HEADER)[\d ])" : R"(^(H|HDR|HEADER)[ ,;|\t]*\d{6})")) {
            lines = std::max<int64_t>(lines, 1);
        }
        if (lines > 0) {
            fill("skip_top", integerValue(lines));
        }
        return lines > 0;
    }

    /// A spreadsheet's Subtotal command puts "Seoul Total" after each group, which would count each record twice.
    void proposeWithoutSubtotals() {
        const std::string label = R"re( (Total|Ergebnis|요약|합계|소계|集計)"?[,;\t|])re";
        const QRegularExpression pattern(QString::fromStdString(label));
        std::set<std::string> groups;
        for (const std::string& line : head_.lines) {
            if (const QString text = QString::fromStdString(line); text.contains(pattern)) {
                groups.insert(text.left(text.indexOf(pattern)).toStdString());
            }
        }
        const auto hasRecords = [this](const std::string& group) {
            const std::string field = concat(group.substr(group.rfind(delimiter_) + 1), delimiter_);
            return std::ranges::any_of(
                head_.lines, [&field](const std::string& line) { return line.find(field) != std::string::npos; });
        };
        if (groups.size() > 1 && std::ranges::any_of(groups, hasRecords)) {
            fill("match", textValue(concat("^(?!.*", label, ')')));
        }
    }

    /// Whether the first sign tells a header from the records, which all have the same.
    [[nodiscard]] bool hasKindsOfLine() const {
        const std::vector<std::string>& lines = head_.lines;
        const std::string mark = lines.size() > 3 ? lines[1].substr(0, 1) : "";
        return !lines.empty() && !lines.front().starts_with(mark) &&
               std::all_of(lines.begin() + 1, lines.end() - 1,
                           [&mark](const std::string& line) { return line.starts_with(mark); });
    }

    void proposeBottom() {
        const std::string last = lastLine();
        const bool endsWithOtherKind = hasKindsOfLine() && standsOut(last, "^[9EZ]");
        if (endsWithOtherKind) {
            fill("skip_top", integerValue(1));
        }
        if (endsWithOtherKind || standsOut(last, R"(^(T|TRL|TRAILER|EOF|END)[\d ,;|\t])")) {
            fill("skip_bottom", integerValue(1));
        }
    }

    void proposeWidths() {
        proposeTop(true);
        proposeBottom();
        OptionValue inCharacters = reader_;
        setEntry(inCharacters, "widths_in", textValue("characters"));
        if (head_.isValidText() && FixedLines(head_, inCharacters).evenness() > FixedLines(head_, reader_).evenness()) {
            fill("widths_in", textValue("characters"));
        }
        if (FixedLines(head_, reader_).evenness() < 0.75 && head_.lines.size() > 4) {
            fill("short_lines", textValue("pad"));
        }
        FixedLines lines(head_, reader_);
        setEntry(reader_, "columns", listValue(lines.columnsAt(lines.likelyCuts(), {}, date_)));
    }

    OptionValue& reader_;
    const TrialGround& ground_;
    const Catalog& catalog_;
    std::optional<Date> date_;
    FileHead head_;
    InputFile input_;
    std::unique_ptr<TextSource> text_;
    /// 0 unless it is CSV.
    char delimiter_ = 0;
};

} // namespace

OptionValue proposeReader(OptionValue reader, const TrialGround& ground, const Catalog& catalog,
                          std::optional<Date> date) {
    removeEntry(reader, "columns");
    try {
        Proposer(reader, ground, catalog, date).propose();
    } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch): the preview says what is wrong.
    }
    OptionValue ordered = tableValue({{"type", textValue("csv")}});
    for (const OptionValue& entry : innerValues(reader)) {
        setEntry(ordered, entry.key, entry);
    }
    return ordered;
}

void addMissingColumns(TomlText& job, const KeyPath& path, const OptionValue& proposed) {
    const OptionValue present = *path.findIn(job.document());
    const std::span<const OptionValue> columns = innerValuesOfEntry(present, "columns");
    const bool isByName = textOfEntry(proposed, "header") != "false" && textOfEntry(proposed, "type") != "fixed";
    if (columns.empty()) {
        job.set(path, proposed);
        return;
    }
    std::set<std::string> known;
    for (const OptionValue& column : columns) {
        const OptionValue* from = (KeyPath() / "from").findIn(column);
        for (const std::string& name : linesOf(from != nullptr ? from : (KeyPath() / "name").findIn(column))) {
            known.insert(comparableName(name));
        }
    }
    size_t count = columns.size();
    const std::span<const OptionValue> found = innerValuesOfEntry(proposed, "columns");
    for (const OptionValue& column : found.subspan(isByName ? 0 : std::min(count, found.size()))) {
        if (!known.contains(comparableName(textOfEntry(column, "name")))) {
            job.insert(path / "columns" / count++, column);
        }
    }
}

} // namespace batchdesk
