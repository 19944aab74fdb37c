#pragma once

#include "engine/database/sqlite.h"
#include "engine/options/scope.h"
#include "engine/pipeline/request_ledger.h"
#include "engine/pipeline/run.h"

namespace batchdesk {

/// One date's POST and PATCH requests. Failures throw Fault.
class RequestStore final : public RequestLedger {
public:
    /// `database` outlives it. `run` is the one that sends.
    RequestStore(sqlite::Database& database, JobDate day, RunId run = 0)
        : database_(database), day_(std::move(day)), run_(run) {}

    std::optional<Entry> find(const RequestKey& key) override;
    void take(Id id, int64_t pass) override;
    Id noteSending(const RequestKey& key, std::optional<Id> earlier) override;
    void noteSuccess(Id id, const Response& response) override;
    void noteNoEffect(Id id) override;

    /// Whether a request that was wanted by that run or a later one has not succeeded.
    bool hasUnsuccessfulSince(RunId run);
    /// Gives those whose outcome is unknown another standing.
    void settleUnknown(Standing standing);
    /// Offers the requests of steps that are not among these, as after a renaming, to any step.
    void releaseStepsOtherThan(std::span<const std::string> steps);
    void forgetAll();

private:
    sqlite::Database& database_;
    JobDate day_;
    RunId run_;
};

} // namespace batchdesk
