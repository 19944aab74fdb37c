#include "engine/database/address.h"
#include "engine/database/commit_log.h"
#include "engine/database/sql_text.h"
#include "engine/pipeline/task_plan.h"
#include "engine/system/phrase.h"
#include "engine/tasks/kinds.h"

namespace batchdesk {
namespace {

using namespace database;

struct SqlTask {
    Address address;
    std::string sql;
    Params params;

    void operator()(const RunContext& context) const {
        const std::unique_ptr<Connection> connection =
            address.connect(context.root, context.scope, Access::Write, *context.stop);
        mustRunBare(sql) ? runBare(*connection, context) : runOnce(*connection, context);
    }

    /// The mark tells a later attempt whether the commit got through.
    void runOnce(Connection& connection, const RunContext& context) const {
        const JobDate day{.job = knownName(params, context.scope), .date = context.scope.day.date};
        CommitLog log(connection, day, context.step.name);
        CommitMark mark = CommitMark::of(context);
        log.createTables(false);
        connection.begin(concat(day.job, '/', context.step.name));
        if (const std::optional<CommitMark> earlier = log.mark(); earlier && earlier->canBeBuiltOnBy(mark)) {
            context.say(phrase("An earlier attempt has committed these statements already."));
            return;
        }
        mark.isComplete = true;
        log.save(mark);
        const int64_t changed = connection.runScript(sql, {.scope = context.scope, .params = params});
        connection.execute("COMMIT", {});
        context.journal.log(LogLevel::Info, phrase("The statements changed %1.", counted(changed, "row")));
    }

    void runBare(Connection& connection, const RunContext& context) const {
        try {
            connection.runScript(sql, {.scope = context.scope, .params = params});
        } catch (const PassingFault& fault) {
            throw Fault(
                phrase("%1 Some of the statements may have taken effect, so they were not tried again.", fault.what()));
        }
        if (connection.isInTransaction()) {
            throw Fault(phrase("The SQL begins a transaction and does not commit it, so that was rolled back."));
        }
    }
};

TaskPlan plan(const Options& options) {
    if (splitStatements(options.text("sql")).empty()) {
        options.refuse("sql", phrase("has no statement."));
    }
    TaskPlan task =
        planTask(SqlTask{.address = Address(options), .sql = options.text("sql"), .params = options.params()});
    task.uses.sql = options.text("sql");
    return task;
}

} // namespace

Kind<TaskPlan> sqlTaskKind() {
    return {
        .name = "sql",
        .title = "Run SQL",
        .help =
            "Runs statements in one transaction, which takes effect once however the run ends. With a BEGIN, COMMIT, "
            "VACUUM, ATTACH, PRAGMA or CONCURRENTLY among them they run as they are, without that promise.",
        .options = Address::options({{.name = "sql",
                                      .help = "The statements. :date, :job, :run_id and :PARAM are bound.",
                                      .required = true,
                                      .look = {.label = "SQL", .meaning = Meaning::Passage}}}),
        .plan = plan};
}

} // namespace batchdesk
