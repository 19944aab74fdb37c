#pragma once

#include "engine/alerts/alert.h"
#include "engine/history/store.h"

namespace batchdesk {

/// An alert that has still to go to some of its destinations.
struct QueuedAlert {
    int64_t id = 0;
    Alert alert;
    Instant raisedAt{};
    int64_t attempts = 0;
    /// The keys of those that have had it, or will never take it.
    std::set<std::string> settled{};
};

/// Counts the times that alerts have been let out together.
using AlertBatch = int64_t;

/// What has been said of each date, and the alerts that are on their way. Failures throw Fault.
class AlertStore {
public:
    explicit AlertStore(sqlite::Database& database) : database_(database) {}

    /// Returns false if that is the state that was last announced. A day is announced as Late only once, and that
    /// leaves its other state as it was.
    bool noteAnnounced(const JobDate& day, DayState state);
    /// Returns false if that is what was last announced.
    bool noteNotStarted(const JobDate& day, const std::string& reason);
    /// Empty unless it is.
    std::string whyNotStarted(const JobDate& day);
    /// For a state that nobody is told of, so that the next is news. It writes only if the day has had an announcement.
    void outdateAnnounced(const JobDate& day, DayState state);
    /// It and the job's other new ones wait for each other until `heldUntil`. The desktop shows it if `isForDesktop`.
    void add(const Alert& alert, Instant now, Instant heldUntil, bool isForDesktop);

    /// Those that have alerts whose time has come.
    std::vector<std::string> jobsWithDueAlerts(Instant now);
    bool hasUnsent(const std::string& job);
    /// The job's new ones, whether or not they are held, and those that are due again. Oldest first. They are not due
    /// again until `dueAgain`.
    std::vector<QueuedAlert> take(const std::string& job, Instant now, Instant dueAgain);
    void noteSettled(const QueuedAlert& alert);
    /// Without `nextAttempt`, it is over. The first `problem` is added to the message of its run.
    void noteAttempt(const QueuedAlert& alert, const std::string& problem, std::optional<Instant> nextAttempt);
    /// Of those that are over and were raised before then.
    void forget(Instant before);

    AlertBatch lastBatch();
    /// Those after `batch`, up to and with `last`. Each has one job's.
    std::vector<std::vector<Alert>> desktopBatches(AlertBatch batch, AlertBatch last);
    /// Why the latest alert since then that did not get through did not; empty if there is none.
    std::string lastProblem(Instant since);

private:
    bool replaceAnnounced(const JobDate& day, std::string_view state, const std::string& reason);

    sqlite::Database& database_;
};

} // namespace batchdesk
