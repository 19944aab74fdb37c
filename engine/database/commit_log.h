#pragma once

#include "engine/database/connection.h"
#include "engine/pipeline/run_context.h"

namespace batchdesk::database {

/// What one step has committed, as of its last commit.
struct CommitMark {
    /// The same for a run and those that resume it, and for no run of any other workspace.
    std::string attempt;
    /// See StepContext::basis.
    std::string basis{};
    RunId run = 0;
    bool isComplete = false;
    /// How many rows it has been given, refused ones included, and a digest of them.
    int64_t rows = 0;
    uint64_t digest = 0;

    /// For the step that is running, before it has written anything.
    static CommitMark of(const RunContext& context);
    static std::string attemptOf(const Scope& scope);

    [[nodiscard]] bool canBeBuiltOnBy(const CommitMark& later) const {
        return attempt == later.attempt && basis == later.basis;
    }
};

/// One step's rows in the tables that Batchdesk keeps in a job's database. They are written in the step's own
/// transactions, so after any crash they tell what the database has.
class CommitLog {
public:
    /// `connection` outlives it.
    CommitLog(Connection& connection, const JobDate& day, const std::string& step);

    /// Outside a transaction.
    void createTables(bool withRefusals);

    /// Nothing if the step has never committed.
    std::optional<CommitMark> mark();
    void save(const CommitMark& mark);

    /// By the number of the row, from 0.
    std::map<int64_t, SkipReason> refusals();
    void addRefusal(int64_t row, const SkipReason& reason);
    void clearRefusals();

private:
    void create(const std::string& table, std::string_view definition);
    Connection::Result execute(const std::string& sql, const Connection::Values& more = {});

    Connection& connection_;
    Connection::Values key_;
};

} // namespace batchdesk::database
