#include "tests/readers/serial_csv.h"

#include "engine/data/format_value.h"
#include "engine/data/parse_value.h"
#include "engine/system/concat.h"

#include <QString>

#include <algorithm>

namespace batchdesk::test {
namespace {

constexpr size_t none = std::string_view::npos;

std::string trimmed(std::string_view text) {
    const size_t first = text.find_first_not_of(" \t");
    return first == none ? "" : std::string(text.substr(first, text.find_last_not_of(" \t") + 1 - first));
}

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    for (size_t end = text.find_first_of("\r\n"); end != none; end = text.find_first_of("\r\n")) {
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end + (text.substr(end, 2) == "\r\n" ? 2 : 1));
    }
    lines.push_back(text);
    return lines;
}

class SerialReader {
public:
    SerialReader(csv::Dialect dialect, const std::vector<ColumnSpec>& columns) : dialect_(dialect), columns_(columns) {}

    [[nodiscard]] std::vector<SerialRecord> read(std::string_view text) const {
        std::vector<SerialRecord> records;
        for (int64_t line = 1; !text.empty();) {
            SerialRecord record = readRecord(text);
            record.line = line;
            line += static_cast<int64_t>(linesOf(record.raw).size());
            text.remove_prefix(record.raw.size());
            text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(text.size(), 1));
            if (record.raw.find_first_not_of({' ', '\t', dialect_.delimiter}) != none) {
                records.push_back(std::move(record));
            }
        }
        return records;
    }

private:
    struct Fields {
        std::vector<std::string> cells;
        std::vector<std::string_view> insideQuotes;
        size_t length = 0;
    };

    [[nodiscard]] SerialRecord readRecord(std::string_view text) const {
        const std::string_view firstLine = text.substr(0, text.find_first_of("\r\n"));
        std::optional<Fields> fields = split(text);
        while (fields && fields->cells.size() > columns_.size() && fields->cells.back().empty()) {
            fields->cells.pop_back();
        }
        const bool fits = fields && fields->cells.size() == columns_.size();
        if (!fields || (fields->length > firstLine.size() && (!fits || enclosesRecord(*fields)))) {
            return {.raw = std::string(firstLine), .cause = SkipCause::Quoting};
        }
        SerialRecord record{.raw = std::string(text.substr(0, fields->length))};
        if (!fits) {
            record.cause = SkipCause::FieldCount;
        } else if (QString::fromStdString(concat('.', record.raw)).toStdString() != concat('.', record.raw)) {
            record.cause = SkipCause::Encoding;
        }
        for (size_t i = 0; i < columns_.size() && !record.cause; ++i) {
            convert(fields->cells[i], columns_[i], record);
        }
        return record;
    }

    /// Nothing if the quotes are wrong.
    [[nodiscard]] std::optional<Fields> split(std::string_view text) const {
        const std::string separators = {dialect_.delimiter, '\r', '\n'};
        const std::string_view padding = dialect_.delimiter == '\t' ? " " : " \t";
        const auto skipPadding = [&](size_t at) { return std::min(text.find_first_not_of(padding, at), text.size()); };
        Fields fields;
        for (size_t at = 0;; ++at) {
            at = skipPadding(at);
            if (at < text.size() && text[at] == dialect_.quote) {
                const size_t open = at;
                fields.cells.push_back(takeQuoted(text, at));
                if (at == none) {
                    return std::nullopt;
                }
                fields.insideQuotes.push_back(text.substr(open, at - open));
                at = skipPadding(at);
                if (at < text.size() && separators.find(text[at]) == none) {
                    return std::nullopt;
                }
            } else {
                const size_t end = std::min(text.find_first_of(separators, at), text.size());
                fields.cells.push_back(trimmed(text.substr(at, end - at)));
                at = end;
            }
            if (at == text.size() || text[at] != dialect_.delimiter) {
                fields.length = at;
                return fields;
            }
        }
    }

    /// Moves `at` from the opening quote to just past the closing one, or to `none`.
    std::string takeQuoted(std::string_view text, size_t& at) const {
        std::string cell;
        for (++at; at < text.size(); ++at) {
            if (text[at] == dialect_.quote) {
                ++at;
                if (at == text.size() || text[at] != dialect_.quote) {
                    return cell;
                }
            }
            cell += text[at];
        }
        at = none;
        return cell;
    }

    [[nodiscard]] bool enclosesRecord(const Fields& fields) const {
        for (const std::string_view quoted : fields.insideQuotes) {
            const std::vector<std::string_view> lines = linesOf(quoted);
            for (size_t i = 1; i + 1 < lines.size(); ++i) {
                const SerialRecord inner = readRecord(lines[i]);
                for (size_t column = 0; column < columns_.size() && !inner.cause; ++column) {
                    if (columns_[column].field.type.kind != TypeKind::Text && !inner.values[column].empty()) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    static void convert(const std::string& cell, const ColumnSpec& spec, SerialRecord& record) {
        const std::string text = spec.field.type.kind == TypeKind::Text ? cell : trimmed(cell);
        Column column(spec.field.type);
        column.reset(1);
        if (text.empty()
                ? spec.required
                : readValue(text, {.numbers = {.trust = NumberStyle::Trust::Known}}, column, 0) != ValueProblem::None) {
            record.cause = text.empty() ? SkipCause::EmptyValue : SkipCause::BadValue;
            record.badColumn = spec.field.name;
        }
        record.values.push_back(text.empty() || record.cause ? "" : valueText(column, 0));
    }

    csv::Dialect dialect_;
    const std::vector<ColumnSpec>& columns_;
};

} // namespace

std::vector<SerialRecord> readSerially(std::string_view text, csv::Dialect dialect,
                                       const std::vector<ColumnSpec>& columns) {
    return SerialReader(dialect, columns).read(text);
}

} // namespace batchdesk::test
