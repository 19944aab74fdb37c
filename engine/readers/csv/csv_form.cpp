#include "engine/readers/csv/csv_form.h"

#include "engine/data/csv_quoting.h"
#include "engine/readers/csv/block_parser.h"
#include "engine/readers/csv/total_line.h"
#include "engine/system/concat.h"

#include <algorithm>

namespace batchdesk::csv {
namespace {

class CsvForm final : public RecordForm {
public:
    explicit CsvForm(Layout layout)
        : layout_(std::move(layout)),
          quoting_(layout_.dialect.delimiter, layout_.dialect.quote),
          parser_(layout_, FieldSet(layout_.columns.size(), true)),
          splitter_(layout_.dialect, Splitter::anyWidth, [](std::string_view) { return false; }) {
        std::ranges::transform(split(layout_.header), std::back_inserter(names_), &RecordField::value);
        names_.resize(layout_.width);
        for (size_t column = 0; column < layout_.columns.size(); ++column) {
            names_[layout_.fields[column]] = layout_.columns[column].field.name;
        }
        for (size_t field = 0; field < names_.size(); ++field) {
            names_[field] = names_[field].empty() ? concat("column_", field + 1) : names_[field];
        }
    }

    std::optional<SkipReason> read(std::string_view text) override {
        if (text.size() <= longestRecord) {
            window_.assign(text);
        }
        if (text.size() > longestRecord ||
            parser_.parse(window_, wholeWindow(), batch_).outcome != SplitResult::Outcome::Complete) {
            return SkipReason{.text = "The text is over the limit of 16 MiB for one record."};
        }
        if (!batch_.skips.empty()) {
            return batch_.skips.front().reason;
        }
        if (batch_.rowCount() != 1) {
            return SkipReason{.text = batch_.rowCount() == 0
                                          ? "The line is blank. To leave the record out, dismiss it."
                                          : concat("The text holds ", batch_.rowCount(), " records instead of one.")};
        }
        return std::nullopt;
    }

    [[nodiscard]] Schema schema() const override { return schemaOf(layout_.columns); }
    [[nodiscard]] std::span<const Column> columns() const override { return batch_.columns; }

    std::vector<RecordField> fields(std::string_view text) override {
        std::vector<RecordField> fields = split(text);
        fields.resize(std::max(fields.size(), names_.size()),
                      {.name = {}, .begin = text.size(), .end = text.size(), .isAbsent = true});
        for (size_t field = 0; field < names_.size(); ++field) {
            fields[field].name = names_[field];
        }
        return fields;
    }

    std::string withField(std::string_view text, size_t field, std::string_view value) override {
        const std::vector<RecordField> present = split(text);
        if (field >= present.size()) {
            return concat(text, std::string(field + 1 - present.size(), layout_.dialect.delimiter),
                          quoting_.field(value));
        }
        return concat(text.substr(0, present[field].begin), quoting_.field(value), text.substr(present[field].end));
    }

    std::string withFieldsJoined(std::string_view text, size_t field) override {
        const std::vector<RecordField> present = split(text);
        if (field + 1 >= present.size()) {
            return std::string(text);
        }
        const RecordField& left = present[field];
        const RecordField& right = present[field + 1];
        const bool lostSpace = text.substr(right.begin).starts_with(' ') && !right.value.starts_with(' ');
        const std::string value = concat(left.value, layout_.dialect.delimiter, lostSpace ? " " : "", right.value);
        return concat(text.substr(0, left.begin), quoting_.field(value), text.substr(right.end));
    }

    [[nodiscard]] bool isLabelledTotal(std::string_view text) const override {
        return csv::isLabelledTotal(text, layout_.dialect);
    }

private:
    [[nodiscard]] Stretch wholeWindow() const { return {.start = 0, .stop = window_.size()}; }

    /// The fields that the text has. Where its quotes make no sense, they are taken as text.
    std::vector<RecordField> split(std::string_view text) {
        std::vector<RecordField> fields;
        size_t begin = 0;
        window_.assign(text);
        batch_.arena.clear();
        if (splitter_.split(window_, wholeWindow(), batch_).outcome == SplitResult::Outcome::Complete &&
            batch_.rowCount() == 1 && batch_.skips.empty() && batch_.origins.front().begin == 0) {
            for (uint32_t index = 0; index < splitter_.lastWidth(); ++index) {
                const std::string_view field = splitter_.field(batch_, index)[0];
                fields.push_back({.name = {},
                                  .value = std::string(layout_.dialect.cell(field, batch_.arena)),
                                  .begin = begin,
                                  .end = begin + field.size()});
                begin += field.size() + 1;
            }
        }
        // After a well-formed record's last value, only empty fields are left.
        const bool isWellFormed = !fields.empty();
        while (begin <= text.size()) {
            const size_t end = std::min(text.find(layout_.dialect.delimiter, begin), text.size());
            fields.push_back({.name = {},
                              .value = std::string(isWellFormed ? "" : text.substr(begin, end - begin)),
                              .begin = begin,
                              .end = end});
            begin = end + 1;
        }
        return fields;
    }

    Layout layout_;
    std::vector<std::string> names_;
    CsvQuoting quoting_;
    BlockParser parser_;
    Splitter splitter_;
    TextWindow window_;
    Batch batch_;
};

} // namespace

std::unique_ptr<RecordForm> makeForm(Layout layout) {
    return std::make_unique<CsvForm>(std::move(layout));
}

} // namespace batchdesk::csv
