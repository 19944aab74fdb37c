#include "engine/readers/column_spec.h"

#include "engine/data/parse_value.h"
#include "engine/data/printable.h"
#include "engine/system/concat.h"

#include <set>

namespace batchdesk {
namespace {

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

/// Quotes keep the space around text, but around a number it means nothing, and nor does a no-break space.
std::string_view withoutSpace(std::string_view cell) {
    for (size_t before = 0; before != cell.size();) {
        before = cell.size();
        for (const std::string_view space : {" ", "\t", "\xC2\xA0"}) {
            cell.remove_prefix(cell.starts_with(space) ? space.size() : 0);
            cell.remove_suffix(cell.ends_with(space) ? space.size() : 0);
        }
    }
    return cell;
}

} // namespace

const OptionSpecs& ColumnSpec::options() {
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
        {.name = "min", .type = OptionType::Value, .help = "A smaller value skips the record."},
        {.name = "max", .type = OptionType::Value, .help = "A larger value skips the record."},
        {.name = "max_length", .type = OptionType::Integer, .help = "More characters skip the record."},
        {.name = "one_of", .type = OptionType::ValueList, .help = "Any other value skips the record."},
        {.name = "pattern", .help = "A regular expression that the whole value must match."},
    };
    return specs;
}

std::vector<ColumnSpec> ColumnSpec::from(const Options& reader) {
    if (reader.list("columns").size() > mostColumns) {
        reader.refuse("columns", "is over the limit of 10,000 columns.");
    }
    std::vector<ColumnSpec> columns;
    std::set<std::string> names;
    for (const OptionValue& entry : reader.list("columns")) {
        const Options options = reader.inner(entry, ColumnSpec::options(), "a column");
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
        cell = withoutSpace(cell);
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

void skipIfTwoWay(std::string_view cell, const ColumnSpec& spec, Batch& batch, Row row) {
    cell = withoutSpace(cell);
    const std::string_view digits = cell.substr(cell.starts_with('-') || cell.starts_with('+') ? 1 : 0);
    const size_t point = digits.find_first_not_of("0123456789");
    if (point >= 1 && point <= 3 && digits.size() == point + 4 && digits[point] == '.' && digits.front() != '0' &&
        digits.find_first_not_of("0123456789", point + 1) == std::string_view::npos) {
        batch.skipRow(row, {.cause = SkipCause::BadValue,
                            .column = spec.field.name,
                            .text = concat(spec.field.name, " \"", cell,
                                           "\" could be in thousands, as the file has semicolons. "
                                           "If the point is a decimal mark, set `decimal_mark = \".\"`.")});
    }
}

} // namespace batchdesk
