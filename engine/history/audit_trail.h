#pragma once

#include "engine/history/store.h"

namespace batchdesk {

/// What an action came through.
enum class Channel : uint8_t { Program, CommandLine, Window, Scheduler };
constexpr std::array<std::string_view, 4> channelNames = {"program", "command_line", "window", "scheduler"};

enum class AuditAction : uint8_t { Run, Force, DryRun, Stop, Replace, Dismiss, Undo, Pause, Resume };
constexpr std::array<std::string_view, 9> auditActionNames = {"run",     "force", "dry_run", "stop",  "replace",
                                                              "dismiss", "undo",  "pause",   "resume"};

constexpr std::string_view nameOf(Channel channel) {
    return channelNames.at(static_cast<size_t>(channel));
}
constexpr std::string_view nameOf(AuditAction action) {
    return auditActionNames.at(static_cast<size_t>(action));
}

/// Who did something, when and why.
struct Signature {
    /// The account's name; empty if it is not known, as for a signal.
    std::string user{};
    Channel channel = Channel::Program;
    Instant at{};
    std::string note{};
};

using AuditId = int64_t;

struct AuditEntry {
    AuditId id = 0;
    JobDate day;
    AuditAction action = AuditAction::Run;
    Signature signature;
    /// The run that was started or stopped, or whose skipped lines were fixed.
    std::optional<RunId> run{};
    /// How many lines a fix was for, and the first of them.
    int64_t lines = 0;
    int64_t firstLine = 0;
    /// One line's new text, or the rule by which several were replaced.
    std::string text{};
};

/// What people have done in a workspace, and the requests to stop that may lead to an entry. Nothing is ever changed
/// or removed. Failures throw Fault.
class AuditTrail {
public:
    explicit AuditTrail(sqlite::Database& database) : database_(database) {}

    /// Within a transaction: the id that add() will give.
    AuditId nextId() { return lastId() + 1; }
    AuditId lastId();
    void add(const AuditEntry& entry);
    /// Newest first. An empty `job` means all of them.
    std::vector<AuditEntry> entries(const std::string& job, DateRange dates, int64_t limit = INT64_MAX);
    /// The same for one job, but only those that forced a date or changed its lines.
    std::vector<AuditEntry> interventions(const std::string& job, DateRange dates);
    /// The jobs that have entries after that one.
    std::vector<std::string> jobsSince(AuditId id);

    /// Without a date, for all of the job's.
    void requestStop(const std::string& job, std::optional<Date> date, const Signature& signature);
    StopRequestId lastStopRequest();
    /// The first one that applies to the day.
    std::optional<Signature> stopRequest(const JobDate& day, StopRequestId after);

private:
    std::vector<AuditEntry> select(std::string_view condition, const std::string& job, DateRange dates, int64_t limit);

    sqlite::Database& database_;
};

} // namespace batchdesk
