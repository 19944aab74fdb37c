#pragma once

#include "engine/database/sqlite.h"
#include "engine/options/scope.h"
#include "engine/pipeline/request_ledger.h"

namespace batchdesk {

/// One date's POST and PATCH requests. Failures throw Fault.
class RequestStore final : public RequestLedger {
public:
    /// `database` outlives it.
    RequestStore(sqlite::Database& database, JobDate day) : database_(database), day_(std::move(day)) {}

    std::optional<Entry> claim(const RequestKey& key, int64_t pass) override;
    Id noteSending(const RequestKey& key, int64_t pass) override;
    void noteSuccess(Id id, const Response& response) override;
    void forget(Id id) override;

    struct Tally {
        int64_t succeeded = 0;
        int64_t unknown = 0;
    };

    Tally tally();
    // So that they are sent again.
    void forgetUnknown();
    void forgetAll();

private:
    sqlite::Database& database_;
    JobDate day_;
};

} // namespace batchdesk
