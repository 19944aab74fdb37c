#include "engine/readers/column_spec.h"

#include "engine/data/parse_value.h"
#include "engine/data/printable.h"
#include "engine/system/concat.h"

#include <set>

namespace batchdesk {
namespace {

const OptionSpecs& columnOptions() {
    static const OptionSpecs specs = {
        {.name = "name", .help = "The column's name in the header and in `select`.", .required = true},
        {.name = "type",
         .help = "What its values are.",
         .byDefault = typeNames.front(),
         .choices = {typeNames.begin(), typeNames.end()}},
        {.name = "scale", .type = OptionType::Integer, .help = "A decimal's places.", .byDefault = int64_t{2}},
        {.name = "required",
         .type = OptionType::Boolean,
         .help = "Whether an empty cell skips the record. By default it does, except in a text column."},
    };
    return specs;
}

ColumnSpec columnFrom(const Options& options) {
    Type type{.kind = static_cast<TypeKind>(options.choice("type"))};
    if (type.kind == TypeKind::Decimal) {
        type.scale = static_cast<int>(options.integer("scale", 0, decimalDigits));
    } else if (options.has("scale")) {
        options.refuse("scale", "applies only with `type = \"decimal\"`.");
    }
    return {.field = {.name = options.text("name"), .type = type},
            .required = options.has("required") ? options.boolean("required") : type.kind != TypeKind::Text};
}

} // namespace

std::vector<ColumnSpec> ColumnSpec::from(const Options& reader) {
    if (reader.list("columns").size() > mostColumns) {
        reader.refuse("columns", "is over the limit of 10,000 columns.");
    }
    std::vector<ColumnSpec> columns;
    std::set<std::string> names;
    for (const OptionValue& entry : reader.list("columns")) {
        const Options options(entry, columnOptions(), "a column");
        columns.push_back(columnFrom(options));
        const std::string name = comparableName(columns.back().field.name);
        if (name.empty()) {
            options.refuse("name", "is empty.");
        }
        if (!names.insert(name).second) {
            options.refuse("name", concat("is used twice: \"", columns.back().field.name,
                                          "\". Letter case and spacing do not tell columns apart."));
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

void readCell(std::string_view cell, const ColumnSpec& spec, Column& column, Batch& batch, Row row) {
    const std::string& name = spec.field.name;
    if (spec.field.type.kind != TypeKind::Text) {
        // Quotes keep the space around text, but around a number it means nothing.
        cell.remove_prefix(std::min(cell.find_first_not_of(" \t"), cell.size()));
        cell = cell.substr(0, cell.find_last_not_of(" \t") + 1);
    }
    if (cell.empty()) {
        column.setNull(row);
        if (spec.required) {
            batch.skipRow(row,
                          {.cause = SkipCause::EmptyValue,
                           .column = name,
                           .text = concat(name, " is empty. If that is fine, give the column `required = false`.")});
        }
    } else if (const ValueProblem problem = parseValue(cell, column, row); problem != ValueProblem::None) {
        batch.skipRow(row,
                      {.cause = SkipCause::BadValue,
                       .column = name,
                       .text = concat(name, " \"", excerpt(cell), "\" ", describe(problem, spec.field.type), '.')});
    }
}

} // namespace batchdesk
