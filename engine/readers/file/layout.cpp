#include "engine/readers/file/layout.h"

#include "engine/data/printable.h"
#include "engine/readers/columns/conventions.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

namespace batchdesk {

Layout::Layout(const FileOpening& opening)
    : columns(opening.columns),
      isAbsent(columns.size()),
      match(opening.match),
      watchesForTotal(opening.watchesForTotal),
      start(opening.start) {}

void Layout::sample(const FileOpening& opening, BlockParser& parser,
                    const std::function<void(Batch&, std::span<const Row>)>& visit) const {
    constexpr uint32_t step = 16 * 1024;
    TextWindow window;
    Batch batch;
    TextPlace place = start;
    // A stream keeps all that is read here, so that has a limit too.
    for (size_t wanted = sampledRecords; wanted > 0 && place.offset - start.offset < longestRecord;) {
        window.load(opening.text, place.offset, step + (step / 8));
        const SplitResult result = parser.findRecords(window, {.start = 0, .stop = step}, batch);
        result.requireComplete(opening.file, place.line);
        const std::span<const Row> rows = std::span(batch.selection).first(std::min(wanted, batch.selection.size()));
        visit(batch, rows);
        wanted = result.isLast || result.end == 0 ? 0 : wanted - rows.size();
        place = {.offset = place.offset + result.end, .line = place.line + result.lines};
    }
}

void Layout::settleConventions(const FileOpening& opening, LikelyMark likely) {
    Conventions conventions(columns);
    if (!std::ranges::all_of(columns, &ColumnSpec::isText)) {
        const std::unique_ptr<BlockParser> parser = makeParser(FieldSet(columns.size(), true));
        sample(opening, *parser, [&](Batch& batch, std::span<const Row> rows) {
            for (size_t column = 0; column < columns.size(); ++column) {
                for (const Row row : conventions.wants(column) && !isAbsent[column] ? rows : std::span<const Row>()) {
                    conventions.observe(column, parser->sampleCell(column, row, batch));
                }
            }
        });
    }
    std::ranges::move(conventions.settle(opening.decimalMark, likely), std::back_inserter(settled));
    for (size_t column = 0; column < columns.size(); ++column) {
        if (isAbsent[column]) {
            settled.push_back(phrase("%1 absent, so null", columns[column].field.name));
        }
    }
}

std::string describePassedOver(int64_t line, std::string_view why, std::string_view text) {
    return phrase("Passed over %1 %2: %3", line > 0 ? phrase("line %1", line) : phrase("a line"), why,
                  excerpt(text, 100));
}

std::string describeIgnored(std::span<const std::string> names) {
    return phrase("Passed over %1: %2", counted(names.size(), "other column"), excerpt(joined(names), 200));
}

} // namespace batchdesk
