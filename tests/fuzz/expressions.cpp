// An expression is either refused, or can be worked out over awkward values.

#include "engine/data/format_value.h"
#include "engine/data/parse_value.h"
#include "engine/data/utf8.h"
#include "engine/expression/query_runner.h"
#include "engine/options/options.h"
#include "engine/pipeline/batch.h"

using namespace batchdesk;

namespace {

void fill(Schema& schema, Batch& batch) {
    const std::array<std::array<std::string_view, 2>, typeNames.size()> values = {
        {{"ß김 a%", "12"},
         {"-9223372036854775808", "0"},
         {"9999999999999999.99", "-0.01"},
         {"1e308", "-0.5"},
         {"9999-12-31", "0001-01-01"},
         {"9999-12-31 23:59:59.999999", "0001-01-01"},
         {"true", "false"}}};
    for (size_t index = 0; index < values.size(); ++index) {
        const auto kind = static_cast<TypeKind>(index);
        schema.push_back({.name = std::string(1, "tinfdmb"[index]),
                          .type = {.kind = kind, .scale = kind == TypeKind::Decimal ? 2 : 0}});
        Column& column = batch.columns.emplace_back(schema.back().type);
        column.reset(3);
        std::ignore = parseValue(values.at(index)[0], column, 0);
        std::ignore = parseValue(values.at(index)[1], column, 1);
        column.setNull(2);
    }
    batch.origins.resize(3);
    selectAll(batch.selection, 3);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) { // NOLINT(readability-identifier-naming)
    const std::string text(reinterpret_cast<const char*>(data), size);
    if (!isValidUtf8(text)) {
        return 0; // A job file cannot hold it.
    }
    Schema schema;
    Batch batch;
    fill(schema, batch);
    const OptionValue select{
        .key = "select", .place = {}, .content = OptionValue::List{{{.key = {}, .place = {}, .content = text}}}};
    const OptionValue writer{.key = {}, .place = {}, .content = OptionValue::Table{{select}}};
    const OptionSpecs specs = QuerySyntax::options({});
    const JobSetting setting;
    const Scope scope{};
    try {
        const Query query = Query::bind(QuerySyntax::from(Options(writer, specs, "a writer", setting)), schema);
        Frame frame = frameOf(batch, scope);
        const Projection projection = project(query, frame, batch.selection);
        skipFailures(batch, frame);
        for (const Column* column : projection.values) {
            for (const Row row : batch.selection) {
                valueText(*column, row);
            }
        }
    } catch (const OptionError&) { // NOLINT(bugprone-empty-catch)
        // That is how a mistake is refused.
    }
    return 0;
}
