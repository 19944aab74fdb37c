#include "engine/readers/fixed/fixed_reader.h"

#include "engine/options/text_options.h"
#include "engine/readers/file/file_kind.h"
#include "engine/readers/fixed/fixed_layout.h"

namespace batchdesk {
namespace {

ReaderPlan plan(const Options& options) {
    if (!options.has("columns")) {
        options.refuse("columns", "is missing. List every field of a line in order, each with its `width`.");
    }
    const auto unit = static_cast<WidthUnit>(options.choice("widths_in"));
    return planFileReader(options, ColumnSpec::FoundBy::Width,
                          [unit, encoding = encodingOf(options)](const FileOpening& opening) {
                              return layOutFixed(opening, unit, encoding);
                          });
}

} // namespace

Kind<ReaderPlan> fixedReaderKind() {
    return {.name = "fixed",
            .help = "Reads a file in which each field has a fixed width.",
            .options = fileReaderOptions(FileShape::Lines, "Every field of a line, in order, each with its `width`.",
                                         {{.name = "widths_in",
                                           .help = "Whether widths count the bytes of `encoding`, or characters.",
                                           .byDefault = widthUnitNames.front(),
                                           .choices = {widthUnitNames.begin(), widthUnitNames.end()}}}),
            .plan = plan};
}

} // namespace batchdesk
