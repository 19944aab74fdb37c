#include "engine/readers/columns/column_spec.h"

#include "engine/data/parse_value.h"
#include "engine/data/printable.h"
#include "engine/options/text_options.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <set>

namespace batchdesk {
namespace {

using FoundBy = ColumnSpec::FoundBy;

void allowOnlyIf(bool applies, const Options& options, std::string_view key, std::string_view condition) {
    if (!applies && options.has(key)) {
        options.refuse(key, phrase("applies only %1.", condition));
    }
}

Spelling spellingFrom(const Options& options, Type type) {
    allowOnlyIf(type.kind == TypeKind::Decimal, options, "implied", phrase("with `type = \"decimal\"`"));
    allowOnlyIf(type.isMoment(), options, "format", phrase("to a date or a datetime"));
    allowOnlyIf(type.isNumber(), options, "currency", phrase("to a number"));
    const std::string currency(currencyNamed(options.text("currency")));
    if (options.has("currency") && currency.empty()) {
        options.refuse("currency", phrase(R"(must be a sign such as "$" or a code such as "EUR".)"));
    }
    return {.numbers = {.currency = currency, .isImplied = options.boolean("implied")},
            .dates = {.formats = dateFormatsOf(options, "format")}};
}

ColumnSpec columnFrom(const Options& options, FoundBy foundBy) {
    Type type{.kind = static_cast<TypeKind>(options.choice("type"))};
    allowOnlyIf(type.kind == TypeKind::Decimal, options, "scale", phrase("with `type = \"decimal\"`"));
    allowOnlyIf(foundBy == FoundBy::Width, options, "width", phrase("in a `fixed` reader"));
    allowOnlyIf(foundBy == FoundBy::Name, options, "from", phrase("where the input names its columns"));
    allowOnlyIf(foundBy == FoundBy::Name, options, "if_absent", phrase("where the input names its columns"));
    if (foundBy == FoundBy::Width && !options.has("width")) {
        options.refuse("width", phrase("is missing. In a `fixed` reader, every column needs one."));
    }
    if (type.kind == TypeKind::Decimal) {
        type.scale = static_cast<int>(options.integer("scale", 0, decimalDigits));
    }
    ColumnSpec column{.field = {.name = options.text("name"), .type = type},
                      .required = options.has("required") ? options.boolean("required") : type.kind != TypeKind::Text,
                      .mayBeAbsent = options.text("if_absent") == "null",
                      .width =
                          options.has("width") ? static_cast<size_t>(options.integer("width", 1, longestRecord)) : 0,
                      .spelling = spellingFrom(options, type)};
    column.isSaidOptional = options.has("required") && !column.required;
    std::ranges::transform(options.texts("from"), std::back_inserter(column.from), &PlacedText::text);
    return column;
}

OptionSpecs optionsWithout(std::initializer_list<std::string_view> names) {
    OptionSpecs specs = ColumnSpec::options();
    std::erase_if(specs, [names](const OptionSpec& spec) { return std::ranges::count(names, spec.name) > 0; });
    return specs;
}

} // namespace

std::string ColumnSpec::quotedNames() const {
    return concat('`', joined(namesInInput(), "` or `"), '`');
}

const OptionSpecs& ColumnSpec::options() {
    static const OptionSpecs specs = {
        {.name = "name",
         .help = "What the header and the rest of the job call it.",
         .required = true,
         .look = {.label = "Name"}},
        {.name = "type",
         .help = "What its values are.",
         .byDefault = typeNames.front(),
         .choices = {typeNames.begin(), typeNames.end()},
         .look = {.label = "Type",
                  .isCommon = true,
                  .suggestions = {{"text", "Text"},
                                  {"integer", "Whole number"},
                                  {"decimal", "Decimal number"},
                                  {"float", "Approximate number"},
                                  {"date", "Date"},
                                  {"datetime", "Date and time"},
                                  {"boolean", "Yes or no"}}}},
        {.name = "scale",
         .type = OptionType::Integer,
         .help = "A decimal's places.",
         .byDefault = int64_t{2},
         .look = {.label = "Decimal places", .isCommon = true, .onlyIf = "type", .isOneOf = {"decimal"}}},
        {.name = "from",
         .type = OptionType::TextOrList,
         .help = "Its name in the input, or the names that it may have there. In JSON and XML, dots lead into nested "
                 "values.",
         .look = {.label = "Name in the input"}},
        {.name = "if_absent",
         .help = "Whether an input that lacks the column fails the step, or gives nulls.",
         .byDefault = "error",
         .choices = {"error", "null"},
         .look = {.label = "If it is absent", .suggestions = {{"error", "Fail the step"}, {"null", "Leave it empty"}}}},
        {.name = "width",
         .type = OptionType::Integer,
         .help = "In a `fixed` reader: how wide it is.",
         .look = {.label = "Width", .isCommon = true}},
        {.name = "implied",
         .type = OptionType::Boolean,
         .help = "Whether its last `scale` digits are the fraction, so that 0001050 is 10.50.",
         .byDefault = false,
         .look = {.label = "Ends with its cents", .isCommon = true, .onlyIf = "type", .isOneOf = {"decimal"}}},
        {.name = "format",
         .type = OptionType::TextOrList,
         .help = "How a date is written, such as \"dd/MM/yyyy\". Without it, any usual spelling that means one date.",
         .look = {.label = "Date format",
                  .isCommon = true,
                  .suggestions = {{"dd/MM/yyyy", "Day first: 15/03/2024"},
                                  {"MM/dd/yyyy", "Month first: 03/15/2024"},
                                  {"dd.MM.yyyy", "Day first: 15.03.2024"},
                                  {"dd-MM-yyyy", "Day first: 15-03-2024"},
                                  {"dd/MM/yy", "Day first: 15/03/24"},
                                  {"yyMMdd", "Year first: 240315"}},
                  .onlyIf = "type",
                  .isOneOf = {"date", "datetime"}}},
        {.name = "currency",
         .help = "The only sign or code that a number may have. Without it, the first that is seen.",
         .look = {.label = "Currency", .onlyIf = "type", .isOneOf = {"integer", "decimal", "float"}}},
        {.name = "required",
         .type = OptionType::Boolean,
         .help = "Whether an empty cell skips the record. By default it does, except in a text column.",
         .look = {.label = "Must have a value", .isCommon = true, .example = "Unless it is text"}},
        {.name = "min",
         .type = OptionType::Value,
         .help = "A smaller value skips the record.",
         .look = {.label = "At least"}},
        {.name = "max",
         .type = OptionType::Value,
         .help = "A larger value skips the record.",
         .look = {.label = "At most"}},
        {.name = "max_length",
         .type = OptionType::Integer,
         .help = "More characters skip the record.",
         .look = {.label = "Longest text"}},
        {.name = "one_of",
         .type = OptionType::ValueList,
         .help = "Any other value skips the record.",
         .look = {.label = "Allowed values"}},
        {.name = "pattern",
         .help = "A regular expression that the whole value must match.",
         .look = {.label = "Pattern"}},
    };
    return specs;
}

const OptionSpecs& ColumnSpec::optionsByName() {
    static const OptionSpecs specs = optionsWithout({"width"});
    return specs;
}

const OptionSpecs& ColumnSpec::optionsByWidth() {
    static const OptionSpecs specs = optionsWithout({"from", "if_absent"});
    return specs;
}

std::vector<ColumnSpec> ColumnSpec::listOf(const Options& reader, FoundBy foundBy) {
    if (reader.list("columns").size() > mostColumns) {
        reader.refuse("columns", phrase("is over the limit of 10,000 columns."));
    }
    std::vector<ColumnSpec> columns;
    std::set<std::string> names;
    for (const OptionValue& entry : reader.list("columns")) {
        const Options options = reader.inner(entry, ColumnSpec::options(), phrase("a column"));
        columns.push_back(columnFrom(options, foundBy));
        const std::string name = comparableName(columns.back().field.name);
        if (name.empty()) {
            options.refuse("name", phrase("is empty."));
        }
        if (!names.insert(name).second) {
            options.refuse("name", phrase("is used twice: \"%1\". Letter case and spacing do not tell columns apart.",
                                          columns.back().field.name));
        }
    }
    return columns;
}

Schema schemaOf(std::span<const ColumnSpec> columns) {
    Schema schema;
    for (const ColumnSpec& column : columns) {
        schema.push_back(column.field);
    }
    return schema;
}

std::string_view withoutSpace(std::string_view cell) {
    const auto isPlain = [](char c) { return c > ' ' && c < 0x7F; };
    for (size_t before = 0;
         before != cell.size() && !cell.empty() && !(isPlain(cell.front()) && isPlain(cell.back()));) {
        before = cell.size();
        for (const std::string_view space : {" ", "\t", "\u00A0", "\u3000"}) {
            cell.remove_prefix(cell.starts_with(space) ? space.size() : 0);
            cell.remove_suffix(cell.ends_with(space) ? space.size() : 0);
        }
    }
    return cell;
}

void readCell(std::string_view cell, const ColumnSpec& spec, Column& column, Batch& batch, Row row) {
    const std::string& name = spec.field.name;
    if (spec.field.type.kind != TypeKind::Text) {
        cell = withoutSpace(cell);
    }
    if (cell.empty()) {
        column.setNull(row);
        if (spec.required) {
            batch.skipRow(row,
                          {.cause = SkipCause::EmptyValue,
                           .column = name,
                           .text = phrase("%1 is empty. If that is fine, give the column `required = false`.", name)});
        }
    } else if (const ValueProblem problem = readValue(cell, spec.spelling, column, row);
               problem != ValueProblem::None) {
        batch.skipRow(row, {.cause = SkipCause::BadValue,
                            .column = name,
                            .text = complaintOf(name, cell, describe(problem, spec.field.type, spec.spelling))});
    }
}

} // namespace batchdesk
