#include "engine/writers/database/database_writer.h"

#include "engine/database/commit_log.h"
#include "engine/expression/binder.h"
#include "engine/system/phrase.h"
#include "engine/writers/database/table_target.h"

namespace batchdesk {
namespace {

using namespace database;
using Replaces = TargetPlan::Replaces;

void check(const WriterSettings& settings, const Schema& schema) {
    requireFields(schema, settings.key);
    for (const Field& stamp : settings.replaces == Replaces::TheDate ? WriterSettings::stamps() : Schema()) {
        if (findField(schema, stamp.name)) {
            throw OptionError(settings.table.place(),
                              phrase("The records have a column `%1`, which `mode = \"replace_date\"` fills in itself. "
                                     "Leave it out or rename it with `select`.",
                                     stamp.name));
        }
    }
}

bool hasCommitted(const WriterSettings& settings, const Path& root, const Run& run, const std::string& step) {
    const StopFlag never;
    const std::unique_ptr<Connection> connection = settings.address.connect(root, run.scope(), Access::Read, never);
    const std::optional<CommitMark> mark = CommitLog(*connection, settings.stampOf(run.scope()), step).mark();
    return mark && mark->isComplete && mark->run == run.id && mark->attempt == CommitMark::attemptOf(run.scope());
}

WriterPlan plan(const Options& options) {
    constexpr std::array modes = {Replaces::TheDate, Replaces::Everything, Replaces::SameKeys, Replaces::Nothing};
    const auto settings =
        std::make_shared<const WriterSettings>(WriterSettings{.address = Address(options),
                                                              .table = Template(options, "table"),
                                                              .replaces = modes.at(options.choice("mode")),
                                                              .key = options.texts("key"),
                                                              .params = options.params()});
    if (options.text("table").empty()) {
        options.refuse("table", phrase("is empty."));
    }
    if (options.has("key") != (settings->replaces == Replaces::SameKeys)) {
        options.refuse("key", options.has("key")
                                  ? phrase("applies only with `mode = \"upsert\"`.")
                                  : phrase("is missing. It names the columns by which `upsert` finds a row."));
    }
    return {
        .query = QuerySyntax::from(options),
        .check = [settings](const Schema& schema) { check(*settings, schema); },
        .target = TargetPlan{
            .name = [settings](const Scope& scope) { return settings->name(scope); },
            .table = [settings](const Scope& scope) { return settings->table.shown(scope); },
            .place = options.place(options.has("mode") ? "mode" : "table"),
            .replaces = settings->replaces,
            .open = [settings](const Schema& schema,
                               const RunContext& context) { return openTarget(*settings, schema, context); },
            .hasCommitted = [settings](const Path& root, const Run& run,
                                       const std::string& step) { return hasCommitted(*settings, root, run, step); }}};
}

} // namespace

Kind<WriterPlan> databaseWriterKind() {
    return {
        .name = "database",
        .title = "Database table",
        .help = "Writes rows into a table of SQLite or PostgreSQL. A step can have one.",
        .options = QuerySyntax::options(Address::options(
            {{.name = "table",
              .help = "NAME or SCHEMA.NAME. It is made if it is absent.",
              .required = true,
              .look = {.label = "Table"}},
             {.name = "mode",
              .help = "Which rows give way: those of this job and date, all, those with the same `key`, or none, which "
                      "needs a `repeatable` job.",
              .byDefault = "replace_date",
              .choices = {"replace_date", "replace_all", "upsert", "append"},
              .look = {.label = "A run replaces",
                       .isCommon = true,
                       .suggestions = {{"replace_date", "Its own rows of that date"},
                                       {"replace_all", "All rows"},
                                       {"upsert", "Rows with the same key"},
                                       {"append", "Nothing"}}}},
             {.name = "key",
              .type = OptionType::TextList,
              .help = "For `upsert`: columns that the table has a unique index on.",
              .look = {.label = "Key columns",
                       .meaning = Meaning::Column,
                       .isCommon = true,
                       .onlyIf = "mode",
                       .isOneOf = {"upsert"}}}})),
        .plan = plan};
}

} // namespace batchdesk
