#include "engine/readers/file/file_kind.h"

#include "engine/options/text_options.h"
#include "engine/readers/columns/column_rules.h"
#include "engine/readers/file/file_reader.h"
#include "engine/readers/file/record_file.h"
#include "engine/system/phrase.h"

namespace batchdesk {
namespace {

constexpr int64_t mostMarginLines = 10'000;

InputFileSpec inputOf(const Options& options) {
    InputFileSpec input{.path = PathTemplate(options, "path", PathTemplate::Wildcard::InFileName),
                        .optional = options.text("missing") == "skip",
                        .picksLast = options.text("pick") == "last",
                        .encoding = options.has("encoding") ? std::optional(encodingOf(options)) : std::nullopt};
    if (input.path.namesTheRun()) {
        options.refuse("path", phrase("cannot hold {run_id}, as no rerun would find the file."));
    }
    if (options.has("pick") && !input.path.hasWildcard()) {
        options.refuse("pick", phrase("applies only if `path` has a `*`."));
    }
    if (options.has("archive")) {
        const std::string folder = options.text("archive");
        input.archive.emplace(
            PlacedText{.text = folder.substr(0, folder.find_last_not_of("/\\") + 1), .place = options.place("archive")},
            options.params());
    }
    return input;
}

FileSettings settingsOf(const Options& options, ColumnSpec::FoundBy foundBy) {
    FileSettings settings{.input = inputOf(options), .columns = ColumnSpec::listOf(options, foundBy)};
    if (options.has("decimal_mark")) {
        settings.decimalMark = options.text("decimal_mark").front();
    }
    if (options.has("skip_top")) {
        settings.skipTop = options.integer("skip_top", 0, mostMarginLines);
    }
    if (options.has("skip_bottom")) {
        settings.skipBottom = options.integer("skip_bottom", 0, mostMarginLines);
    }
    if (options.has("match")) {
        settings.match.pattern = patternOf(options, "match");
    }
    if (options.has("min_records")) {
        settings.minRecords = options.integer("min_records", 0, INT64_MAX);
    }
    settings.control = Control::from(options, settings.columns);
    return settings;
}

} // namespace

OptionSpecs fileReaderOptions(FileShape shape, std::string_view columnsHelp, const OptionSpecs& own) {
    static const OptionSpecs ofLines = {
        {.name = "skip_top",
         .type = OptionType::Integer,
         .help = "Lines to pass over at the top, blank ones included.",
         .look = {.label = "Lines above"}},
        {.name = "skip_bottom",
         .type = OptionType::Integer,
         .help = "Lines to pass over at the bottom, blank ones aside. 0 says that a last line labelled as a total is a "
                 "record.",
         .look = {.label = "Lines below"}},
        {.name = "match",
         .help = "A regular expression that is found in every data line. Other lines are filtered.",
         .look = {.label = "Only lines that match"}}};
    static const OptionSpecs ofAll = {
        {.name = "encoding",
         .help = "How its letters are stored, unless the file itself says. Change it if they look wrong.",
         .byDefault = "utf-8",
         .look = {.label = "Encoding", .isCommon = true, .suggestions = encodingSuggestions()}},
        {.name = "decimal_mark",
         .help = "Without it, what the file's values show.",
         .choices = {".", ","},
         .look = {.label = "Decimal mark",
                  .example = "As the file shows",
                  .suggestions = {{".", "Point: 1,234.50"}, {",", "Comma: 1.234,50"}}}},
        {.name = "missing",
         .help = "Whether a day without its file is an error, or is not expected. In a later step the run ends there "
                 "either way.",
         .byDefault = "error",
         .choices = {"error", "skip"},
         .look = {.label = "A day with no file", .suggestions = {{"error", "Is a problem"}, {"skip", "Is fine"}}}},
        {.name = "pick",
         .help = "Of the files that `*` matches, whether all are read in name order, or only the last.",
         .byDefault = "all",
         .choices = {"all", "last"},
         .look = {.label = "Of several files, read", .suggestions = {{"all", "All"}, {"last", "The last"}}}},
        {.name = "archive",
         .help = "A folder that the input moves to once the date is processed. Reruns read it from there.",
         .look = {.label = "Archive in", .meaning = Meaning::Folder}},
        {.name = "min_records",
         .type = OptionType::Integer,
         .help = "Fewer records fail the step. 0 says that an XML document may have other content and no records.",
         .look = {.label = "Fewest records"}},
        {.name = "control",
         .type = OptionType::Table,
         .help = "The file's first and last line, which say what it should hold.",
         .keys = Control::options,
         .look = {.label = "Control totals"}}};
    const bool byWidth = shape == FileShape::FixedLines;
    OptionSpecs specs = {
        {.name = "path",
         .help = "In its name, {date} stands for the business date, as 20240315, and `*` for anything.",
         .required = true,
         .look = {.label = "File", .meaning = Meaning::InputFile, .example = "input/orders_{date}.csv"}},
        {.name = "columns",
         .type = OptionType::TableList,
         .help = columnsHelp,
         .keys = byWidth ? ColumnSpec::optionsByWidth : ColumnSpec::optionsByName,
         .look = {
             .label = "Columns", .meaning = byWidth ? Meaning::ColumnsByWidth : Meaning::Columns, .isCommon = true}}};
    for (const OptionSpecs& more : {own, shape == FileShape::Document ? OptionSpecs() : ofLines, ofAll}) {
        specs.insert(specs.end(), more.begin(), more.end());
    }
    return specs;
}

ReaderPlan planFileReader(const Options& options, ColumnSpec::FoundBy foundBy, LayOut layOut) {
    const auto settings = std::make_shared<FileSettings>(settingsOf(options, foundBy));
    settings->layOut = std::move(layOut);
    const auto openForm = [settings](const Path& root, std::span<const std::string> files, const std::string& file) {
        std::vector<ColumnSpec> columns;
        for (auto first = files.begin();
             settings->columns.empty() && columns.empty() && first != files.end() && *first != file; ++first) {
            columns = sizeOfFile(root, *first) > 0 ? RecordFile(*settings, root, *first).layout()->columns : columns;
        }
        return RecordFile(*settings, root, file, columns).layout()->makeForm();
    };
    return {.input = settings->input,
            .schema = settings->columns.empty() ? std::nullopt : std::optional(schemaOf(settings->columns)),
            .open = [settings](const RunContext& context) { return makeFileReader(*settings, context); },
            .openForm = openForm,
            .rules = planRules(options, settings->columns),
            .hasControl = settings->control.has_value()};
}

} // namespace batchdesk
