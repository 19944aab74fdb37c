#include "engine/history/fix_store.h"

#include "engine/history/stored_values.h"

namespace batchdesk {
namespace {

/// With max(), SQLite takes the other columns from the row that has the maximum.
constexpr std::string_view currentFixes =
    "SELECT line, action, text, skip_id, made_after, records_before, max(audit_id) FROM fixes "
    "WHERE input_id = ?1 AND (line, records_before) > (?2, ?3) GROUP BY line, records_before HAVING action <> 'undo'";

std::optional<Fix> fixFrom(const sqlite::Row& row) {
    const auto action = stored::named<AuditAction>(auditActionNames, row.view(1));
    if (action == AuditAction::Undo) {
        return std::nullopt;
    }
    return Fix{.line = row.integer(0),
               .replacement = action == AuditAction::Replace ? std::optional(row.text(2)) : std::nullopt,
               .before = row.integer(5)};
}

} // namespace

std::vector<FixedInput> FixStore::inputs(const JobDate& day) {
    std::vector<FixedInput> inputs;
    const auto add = [&inputs](const sqlite::Row& row) {
        inputs.push_back({.id = row.integer(0),
                          .step = row.text(1),
                          .file = row.text(2),
                          .fingerprint = row.text(3),
                          .run = row.integer(4),
                          .digest = {.count = row.integer(5), .sum = static_cast<uint64_t>(row.integer(6))}});
    };
    database_.forEachRow("SELECT id, step, file, fingerprint, run_id, fix_count, fix_sum FROM fixed_inputs "
                         "WHERE job = ? AND business_date = ? ORDER BY id",
                         add, day.job, isoDate(day.date));
    return inputs;
}

std::vector<Fix> FixStore::fixesAfter(const FixedInput& input, RecordPlace place) {
    std::vector<Fix> fixes;
    database_.forEachRow(
        concat(currentFixes, " ORDER BY line, records_before LIMIT 1000"),
        [&fixes](const sqlite::Row& row) { fixes.push_back(fixFrom(row).value_or(Fix{})); }, input.id, place.line,
        place.before);
    return fixes;
}

FixState FixStore::stateOf(const FixedInput& input, RecordPlace place, AuditId before) {
    FixState state;
    const auto read = [&state](const sqlite::Row& row) {
        state.fix = fixFrom(row);
        state.skip = row.integer(3);
        state.madeAfter = row.integer(4);
    };
    database_.forEachRow(
        "SELECT line, action, text, skip_id, made_after, records_before FROM fixes "
        "WHERE input_id = ? AND line = ? AND records_before = ? AND audit_id < ? ORDER BY audit_id DESC LIMIT 1",
        read, input.id, place.line, place.before, before);
    return state;
}

std::vector<SkipId> FixStore::fixedSkips(const FixedInput& input) {
    std::vector<SkipId> ids;
    database_.forEachRow(
        currentFixes, [&ids](const sqlite::Row& row) { ids.push_back(row.integer(3)); }, input.id, 0, 0);
    return ids;
}

std::vector<SkipGroup> FixStore::fixedGroups(const FixedInput& input, RunId run, const std::string& step,
                                             const std::string& file) {
    std::vector<SkipGroup> groups;
    const auto add = [&](const sqlite::Row& row) {
        SkipGroup& group = groups.emplace_back();
        group.kind = {
            .step = step, .cause = stored::named<SkipCause>(skipCauseNames, row.view(0)), .column = row.text(1)};
        group.count = row.integer(2);
    };
    database_.forEachRow("SELECT cause, column_name, count(*) FROM skips WHERE id >= ?2 AND id < ?3 AND "
                         "(SELECT action <> 'undo' AND made_after >= ?4 FROM fixes WHERE input_id = ?1 AND "
                         "fixes.line = skips.line AND fixes.records_before = skips.records_before ORDER BY audit_id "
                         "DESC LIMIT 1) AND step = ?5 AND file = ?6 "
                         "GROUP BY cause, column_name",
                         add, input.id, rowKey(run, 0), rowKey(run + 1, 0), run, step, file);
    return groups;
}

std::vector<SkipId> FixStore::fixedOnLine(const FixedInput& input, int64_t line) {
    std::vector<SkipId> ids;
    database_.forEachRow(
        "SELECT skip_id, max(audit_id) FROM fixes WHERE input_id = ? AND line = ? GROUP BY records_before",
        [&ids](const sqlite::Row& row) { ids.push_back(row.integer(0)); }, input.id, line);
    return ids;
}

std::vector<RecordPlace> FixStore::placesChangedBy(const FixedInput& input, AuditId change) {
    std::vector<RecordPlace> places;
    database_.forEachRow(
        "SELECT line, records_before FROM fixes WHERE input_id = ? AND audit_id = ? ORDER BY line, records_before",
        [&places](const sqlite::Row& row) { places.push_back({.line = row.integer(0), .before = row.integer(1)}); },
        input.id, change);
    return places;
}

void FixStore::save(FixedInput& input, const JobDate& day, Instant now) {
    input.id =
        database_.integer("REPLACE INTO fixed_inputs VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
                          input.id, day.job, isoDate(day.date), input.step, input.file, input.fingerprint, input.run,
                          input.digest.count, input.digest.sum, stored::milliseconds(now));
}

bool FixStore::set(FixedInput& input, RecordPlace place, const FixState& state, AuditId change) {
    const FixState before = stateOf(input, place);
    // A fix that a run has had and skipped again is made anew by saving it once more.
    if (before.fix == state.fix && (!state.fix || before.madeAfter >= runOf(state.skip))) {
        return false;
    }
    if (before.fix) {
        input.digest.remove(*before.fix);
    }
    AuditAction action = AuditAction::Undo;
    std::string_view text;
    if (state.fix) {
        input.digest.add(*state.fix);
        action = state.fix->replacement ? AuditAction::Replace : AuditAction::Dismiss;
        text = state.fix->replacement ? std::string_view(*state.fix->replacement) : "";
    }
    database_.execute("INSERT INTO fixes VALUES (?, ?, ?, ?, ?, ?, ?, ?)", input.id, place.line, change, nameOf(action),
                      text, state.skip, state.madeAfter, place.before);
    return true;
}

} // namespace batchdesk
