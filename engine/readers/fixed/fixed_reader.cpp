#include "engine/readers/fixed/fixed_reader.h"

#include "engine/options/text_options.h"
#include "engine/readers/file/file_kind.h"
#include "engine/readers/fixed/fixed_layout.h"
#include "engine/system/phrase.h"

namespace batchdesk {
namespace {

ReaderPlan plan(const Options& options) {
    if (!options.has("columns")) {
        options.refuse("columns", phrase("is missing. List every field of a line in order, each with its `width`."));
    }
    const FixedSettings settings{.unit = widthUnitOf(options),
                                 .encoding = encodingOf(options),
                                 .padsLines = options.text("short_lines") == "pad"};
    return planFileReader(options, ColumnSpec::FoundBy::Width,
                          [settings](const FileOpening& opening) { return layOutFixed(opening, settings); });
}

} // namespace

Kind<ReaderPlan> fixedReaderKind() {
    return {.name = "fixed",
            .title = "Fixed-width file",
            .help = "Reads a file in which each field has a fixed width.",
            .options = fileReaderOptions(
                FileShape::FixedLines, "Every field of a line, in order, each with its `width`.",
                {widthUnitOption(),
                 {.name = "short_lines",
                  .help = "Whether a line that is too short is skipped, or has only lost the spaces at its end.",
                  .byDefault = "skip",
                  .choices = {"skip", "pad"},
                  .look = {.label = "A short line",
                           .suggestions = {{"skip", "Is skipped"}, {"pad", "Is filled with spaces"}}}}}),
            .plan = plan};
}

} // namespace batchdesk
