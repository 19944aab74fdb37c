#include "engine/readers/csv/csv_form.h"

#include "engine/data/csv_quoting.h"
#include "engine/readers/csv/splitter.h"
#include "engine/readers/file/text_form.h"
#include "engine/system/concat.h"

#include <absl/strings/str_replace.h>

#include <algorithm>

namespace batchdesk::csv {
namespace {

class CsvForm final : public TextForm {
public:
    explicit CsvForm(const CsvLayout& layout)
        : TextForm(layout),
          layout_(layout),
          quoting_(layout_.dialect.delimiter, layout_.dialect.quote),
          splitter_(layout_.dialect, Splitter::anyWidth, [](std::string_view) { return false; }) {
        std::ranges::transform(split(layout_.header), std::back_inserter(names_), &RecordField::value);
        names_.resize(layout_.width);
        for (size_t column = 0; column < layout_.columns.size(); ++column) {
            if (!layout_.isAbsent[column]) {
                names_[layout_.fields[column]] = layout_.columns[column].field.name;
            }
        }
        for (size_t field = 0; field < names_.size(); ++field) {
            names_[field] = names_[field].empty() ? concat("column_", field + 1) : names_[field];
        }
    }

    std::vector<RecordField> fields(std::string_view text) override {
        std::vector<RecordField> fields = split(text);
        for (RecordField& field : fields) {
            field.joinsNext = &field != &fields.back();
        }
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
            return concat(text, std::string(field + 1 - present.size(), layout_.dialect.delimiter), quoted(value));
        }
        return concat(text.substr(0, present[field].begin), quoted(value), text.substr(present[field].end));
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
        return concat(text.substr(0, left.begin), quoted(value), text.substr(right.end));
    }

private:
    [[nodiscard]] std::string quoted(std::string_view value) const {
        const std::string escape(1, layout_.dialect.escape);
        return quoting_.field(layout_.dialect.escape == 0
                                  ? value
                                  : absl::StrReplaceAll({value.data(), value.size()}, {{escape, escape + escape}}));
    }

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

    const CsvLayout& layout_;
    std::vector<std::string> names_;
    CsvQuoting quoting_;
    Splitter splitter_;
    TextWindow window_;
    Batch batch_;
};

} // namespace

std::unique_ptr<RecordForm> makeForm(const CsvLayout& layout) {
    return std::make_unique<CsvForm>(layout);
}

} // namespace batchdesk::csv
