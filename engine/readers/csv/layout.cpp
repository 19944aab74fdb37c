#include "engine/readers/csv/layout.h"

#include "engine/data/printable.h"
#include "engine/data/utf8.h"
#include "engine/readers/csv/splitter.h"
#include "engine/system/concat.h"

#include <map>
#include <numeric>

namespace batchdesk::csv {
namespace {

struct Header {
    std::vector<std::string> names;
    /// "The header of orders.csv (line 1)"
    std::string description;
    std::string raw;
};

/// Moves the layout's data offset and line past the header.
Header readHeader(Layout& layout, TextSource& text, const std::string& file) {
    constexpr uint32_t readSize = 4096;
    Splitter splitter(layout.dialect, Splitter::anyWidth, [](std::string_view) { return false; });
    TextWindow window;
    Batch batch;
    Header header;
    for (uint32_t start = readSize; batch.rowCount() == 0;) {
        if (start >= readSize) {
            window.load(text, layout.dataOffset, readSize);
            start = 0;
        }
        const SplitResult result = splitter.split(window, {.start = start, .stop = start + 1}, batch);
        header.description = concat("The header of ", file, " (line ", layout.dataLine, ')');
        if (result.outcome == SplitResult::Outcome::RecordTooLong) {
            failAsTooLong(file, layout.dataLine);
        }
        if (result.lines == 0) {
            throw Fault(concat(file, " has only blank lines, where a header was expected."));
        }
        if (!batch.skips.empty()) {
            throw Fault(concat(header.description, " cannot be read. ", batch.skips.front().reason.text));
        }
        start = result.end;
        layout.dataOffset = window.offset() + result.end;
        layout.dataLine += result.lines;
    }
    header.raw = batch.raw(batch.origins.front());
    if (!isValidUtf8(header.raw)) {
        throw Fault(concat(header.description, " is not valid text: ", excerpt(header.raw),
                           R"(. Set `encoding` to the file's, such as "cp949" or "windows-1252".)"));
    }
    if (splitter.lastWidth() > mostColumns) {
        throw Fault(concat(header.description, " is over the limit of 10,000 columns."));
    }
    for (uint32_t field = 0; field < std::max(splitter.lastWidth(), 1U); ++field) {
        header.names.emplace_back(layout.dialect.cell(splitter.field(batch, field)[0], batch.arena));
    }
    return header;
}

} // namespace

Layout layoutByPosition(Dialect dialect, std::vector<ColumnSpec> columns) {
    std::vector<uint32_t> fields(columns.size());
    std::iota(fields.begin(), fields.end(), 0U);
    return {.dialect = dialect,
            .width = static_cast<uint32_t>(columns.size()),
            .columns = std::move(columns),
            .fields = std::move(fields)};
}

Layout layoutFromHeader(Dialect dialect, std::vector<ColumnSpec> columns, TextSource& text, const std::string& file) {
    Layout layout{.dialect = dialect, .columns = std::move(columns), .fields = {}};
    Header header = readHeader(layout, text, file);
    layout.width = static_cast<uint32_t>(header.names.size());

    layout.header = header.raw;

    const bool declared = !layout.columns.empty();
    std::multimap<std::string, uint32_t> fieldsByName;
    for (uint32_t field = 0; field < layout.width; ++field) {
        std::string& name = header.names[field];
        if (comparableName(name).empty()) {
            name = concat("column_", field + 1);
        }
        fieldsByName.emplace(comparableName(name), field);
        if (!declared) {
            layout.columns.push_back({.field = {.name = name, .type = {}}});
        }
    }
    for (const ColumnSpec& column : layout.columns) {
        const std::string name = comparableName(column.field.name);
        const size_t count = fieldsByName.count(name);
        if (count == 0) {
            constexpr size_t shown = 200;
            throw Fault(concat(header.description, " has no column `", column.field.name, "`. It reads: ",
                               excerpt(header.raw, shown), ". Check `columns`, `delimiter` and `header`."));
        }
        if (count > 1) {
            throw Fault(concat(header.description, " has the column `", excerpt(column.field.name),
                               "` more than once, so there is no telling which is meant."));
        }
        layout.fields.push_back(fieldsByName.find(name)->second);
    }
    return layout;
}

void failAsTooLong(const std::string& file, int64_t line) {
    throw Fault(concat("Line ", line, " of ", file, " is over the limit of 16 MiB for one record."));
}

} // namespace batchdesk::csv
