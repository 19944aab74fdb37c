#include "engine/readers/csv/csv_reader.h"

#include "engine/options/text_options.h"
#include "engine/readers/csv/csv_layout.h"
#include "engine/readers/file/file_kind.h"
#include "engine/system/phrase.h"

namespace batchdesk {
namespace {

csv::Dialect dialectOf(const Options& options) {
    csv::Dialect dialect{.delimiter = options.has("delimiter") ? singleCharacter(options, "delimiter") : ',',
                         .quote = singleCharacter(options, "quote"),
                         .escape = options.has("escape") ? singleCharacter(options, "escape") : '\0'};
    if (dialect.quote == dialect.delimiter || dialect.isPadding(dialect.quote)) {
        options.refuse(options.has("quote") ? "quote" : "delimiter",
                       phrase("would make a quote look like a separator or a space."));
    }
    if (dialect.escape == dialect.delimiter || dialect.isPadding(dialect.escape)) {
        options.refuse("escape", phrase("cannot be a separator or a space."));
    }
    // A doubled quote stands for one anyway.
    dialect.escape = dialect.escape == dialect.quote ? '\0' : dialect.escape;
    return dialect;
}

ReaderPlan plan(const Options& options) {
    const csv::CsvSettings settings{.dialect = dialectOf(options),
                                    .delimiterIsGiven = options.has("delimiter"),
                                    .hasHeader = options.boolean("header")};
    if (!settings.hasHeader && !options.has("columns")) {
        options.refuse("header", phrase("is false, so `columns` must name the fields."));
    }
    return planFileReader(options, settings.hasHeader ? ColumnSpec::FoundBy::Name : ColumnSpec::FoundBy::Position,
                          [settings](const FileOpening& opening) { return csv::layOut(settings, opening); });
}

} // namespace

Kind<ReaderPlan> csvReaderKind() {
    return {
        .name = "csv",
        .title = "CSV file",
        .help = "Reads a file of separated values.",
        .options = fileReaderOptions(
            FileShape::Lines, "The columns to read. Without it, every column of the header is text.",
            {{.name = "header",
              .type = OptionType::Boolean,
              .help = "Whether a line names the columns.",
              .byDefault = true,
              .look = {.label = "Has a header", .isCommon = true}},
             {.name = "delimiter",
              .help =
                  R"(The sign between fields. Without it, the one of comma, semicolon, tab ("\t") and bar that fits.)",
              .look = {.label = "Separator",
                       .isCommon = true,
                       .example = "As the file shows",
                       .suggestions = delimiterSuggestions()}},
             {.name = "quote", .help = "What encloses a field.", .byDefault = "\"", .look = {.label = "Quote"}},
             {.name = "escape",
              .help = R"(A sign, such as '\', that makes a quote, a delimiter or itself plain text.)",
              .look = {.label = "Escape"}}}),
        .plan = plan};
}

} // namespace batchdesk
