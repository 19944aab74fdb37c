#include "engine/readers/json/json_reader.h"

#include "engine/readers/file/file_kind.h"
#include "engine/readers/json/json_layout.h"

#include <absl/strings/str_split.h>

namespace batchdesk {
namespace {

ReaderPlan plan(const Options& options) {
    const std::vector<std::string> path = absl::StrSplit(options.text("records"), '.', absl::SkipEmpty());
    return planFileReader(options, ColumnSpec::FoundBy::Name,
                          [path](const FileOpening& opening) { return layOutJson(opening, path); });
}

} // namespace

Kind<ReaderPlan> jsonReaderKind() {
    return {.name = "json",
            .title = "JSON file",
            .help = "Reads an array of objects, or JSON Lines.",
            .options = fileReaderOptions(
                FileShape::Document, "The keys to read. Without it, all that the first records have, as text.",
                {{.name = "records",
                  .help = "The keys that lead to the array, with dots between them: \"data.orders\".",
                  .look = {.label = "Records are under", .isCommon = true}}}),
            .plan = plan};
}

} // namespace batchdesk
