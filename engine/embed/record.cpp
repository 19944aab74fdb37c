#include "engine/embed/record.h"

#include "engine/data/format_value.h"
#include "engine/options/suggestion.h"
#include "engine/readers/columns/column_spec.h"
#include "engine/system/phrase.h"

namespace batchdesk {

size_t Record::positionOf(std::string_view column) const {
    const std::optional<size_t> position = findField(schema_, column);
    if (!position) {
        throw Fault(phrase("There is no column `%1`. %2", column, suggestion(column, fieldNames(schema_))));
    }
    return *position;
}

std::string Record::text(std::string_view column) const {
    return valueText(at(column), row_);
}

std::optional<int64_t> Record::integer(std::string_view column) const {
    const Column& values = at(column);
    if (values.type() != Type{.kind = TypeKind::Integer}) {
        throw Fault(phrase("`%1` is %2, not integer.", column, values.type().name()));
    }
    return values.isNull(row_) ? std::nullopt : std::optional(values.values<int64_t>()[row_]);
}

void Record::set(std::string_view column, std::string_view value) {
    const size_t position = positionOf(column);
    Column& values = batch_.columns[position];
    values.nullFlags()[row_] = 0;
    readCell(batch_.arena.keep(value), {.field = schema_[position]}, values, batch_, row_);
}

} // namespace batchdesk
