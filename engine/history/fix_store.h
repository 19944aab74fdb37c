#pragma once

#include "engine/history/audit_trail.h"
#include "engine/history/skip_store.h"
#include "engine/pipeline/fix.h"

namespace batchdesk {

/// One content of one step's input, which has had fixes.
struct FixedInput {
    int64_t id = 0;
    std::string step;
    std::string file;
    std::string fingerprint;
    /// The run whose skipped lines were fixed last.
    RunId run = 0;
    FixDigest digest{};
};

/// Where one line stands after some change.
struct FixState {
    /// Nothing if it has no fix.
    std::optional<Fix> fix{};
    /// The skip that the change was made for.
    SkipId skip = 0;
    /// The newest run of any job when it was made. Only later ones have had it.
    RunId madeAfter = 0;
};

/// Every change that has been made to a line is kept, and the last one counts. Failures throw Fault.
class FixStore {
public:
    explicit FixStore(sqlite::Database& database) : database_(database) {}

    std::vector<FixedInput> inputs(const JobDate& day);
    /// Some of the fixes after that place, in order; none at the end.
    std::vector<Fix> fixesAfter(const FixedInput& input, RecordPlace place);
    /// As it stood before the change `before`.
    FixState stateOf(const FixedInput& input, RecordPlace place, AuditId before = INT64_MAX);
    /// The skips that the input's fixes were made for.
    std::vector<SkipId> fixedSkips(const FixedInput& input);
    /// How many of the skips of `run` in one file of `step` have been fixed since, by group.
    std::vector<SkipGroup> fixedGroups(const FixedInput& input, RunId run, const std::string& step,
                                       const std::string& file);
    /// The skips that the fixes on one line were made for.
    std::vector<SkipId> fixedOnLine(const FixedInput& input, int64_t line);
    std::vector<RecordPlace> placesChangedBy(const FixedInput& input, AuditId change);

    // These belong in one transaction with the change's entry in the audit trail.
    /// Adds it if it has no id, and gives it one.
    void save(FixedInput& input, const JobDate& day, Instant now);
    /// Keeps the input's digest in step. Returns false if the line already stood so.
    bool set(FixedInput& input, RecordPlace place, const FixState& state, AuditId change);

private:
    sqlite::Database& database_;
};

} // namespace batchdesk
