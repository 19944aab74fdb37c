#include "engine/history/history_journal.h"

#include "engine/data/format_value.h"

#include <utility>

namespace batchdesk {
namespace {

constexpr std::chrono::milliseconds storeInterval{100};
/// At this size the pipeline stores the backlog itself. That keeps memory flat however many records are skipped, and
/// is over before the other threads run out of blocks.
constexpr size_t fullBacklog = size_t{192} * 1024;

} // namespace

HistoryJournal::HistoryJournal(const Path& folder, const Run& run, std::string_view jobVersion, StopFlag& stop)
    : day_(run.day), stop_(stop), database_(openHistory(folder)) {
    database_.transaction([&] {
        runId_ = database_.integer(
            "INSERT INTO runs (job, business_date, dry_run, forced, status, state, started_at, job_version) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            run.day.job, isoDate(run.day.date), run.dryRun, run.forced, nameOf(run.status), nameOf(run.state),
            run.startedAt.time_since_epoch().count(), jobVersion);
        earlierStops_ = lastStopRequest(database_);
    });
    storer_ = std::thread([this] { keepStoring(); });
}

HistoryJournal::~HistoryJournal() {
    {
        const std::scoped_lock lock(backlogMutex_);
        closing_ = true;
    }
    wake_.notify_one();
    storer_.join();
}

void HistoryJournal::saveStep(const StepRun& step) {
    store(Durability::Immediate, [&] {
        if (failure_ && step.status != StepStatus::Failed) {
            std::rethrow_exception(failure_);
        }
        stepPosition_ = step.position;
        writeStep(step);
    });
}

void HistoryJournal::saveOutput(const StagedOutput& output) {
    store(Durability::Immediate, [&] {
        database_.execute("INSERT INTO outputs VALUES (?, ?, ?, ?, ?)", runId_, stepPosition_, outputCount_++,
                          output.file, output.temporaryName);
    });
}

void HistoryJournal::saveInput(const InputVersion& input) {
    store(Durability::Immediate, [&] {
        database_.execute("INSERT INTO inputs VALUES (?, ?, ?, ?, ?)", runId_, stepPosition_, input.file, input.size,
                          input.fingerprint);
        rememberFingerprint(database_, input);
    });
}

void HistoryJournal::saveEnd(const Run& run) {
    store(Durability::Immediate, [&] {
        database_.execute("UPDATE runs SET status = ?, state = ?, seconds = ?, message = ? WHERE id = ?",
                          nameOf(run.status), nameOf(run.state), run.duration.count(), run.message, runId_);
    });
}

void HistoryJournal::noteProgress(const StepRun& step) {
    const std::scoped_lock lock(backlogMutex_);
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    backlog_.progress = step;
}

void HistoryJournal::noteSkip(SkippedRecord record) {
    std::unique_lock lock(backlogMutex_);
    const size_t bytes = backlog_.bytes += sizeof record + record.raw.size() + record.reason.text.size();
    backlog_.skips.push_back(std::move(record));
    lock.unlock();
    if (bytes >= fullBacklog) {
        store(Durability::Eventual, {});
    }
}

void HistoryJournal::keepStoring() {
    std::unique_lock lock(backlogMutex_);
    while (!failure_) {
        wake_.wait_for(lock, storeInterval, [this] { return closing_; });
        if (closing_) {
            return;
        }
        lock.unlock();
        try {
            store(Durability::Eventual, {});
        } catch (const std::exception&) {
            return; // store() has kept the failure for the run's own thread to throw.
        }
        lock.lock();
    }
}

void HistoryJournal::store(Durability durability, const std::function<void()>& more) {
    const std::scoped_lock databaseLock(databaseMutex_);
    std::unique_lock backlogLock(backlogMutex_);
    const Backlog backlog = std::exchange(backlog_, {});
    backlogLock.unlock();
    try {
        database_.executeScript(durability == Durability::Immediate ? "PRAGMA synchronous = FULL"
                                                                    : "PRAGMA synchronous = NORMAL");
        database_.transaction([&] {
            for (const SkippedRecord& skip : backlog.skips) {
                database_.execute("INSERT INTO skips VALUES (?, ?, ?, ?, ?, ?, ?, ?)", skipKey(runId_, skipCount_++),
                                  skip.step, skip.file, skip.line,
                                  skipCauseNames.at(static_cast<size_t>(skip.reason.cause)), skip.reason.column,
                                  skip.reason.text, sqlite::Blob{skip.raw});
            }
            if (backlog.progress) {
                writeStep(*backlog.progress);
            }
            if (more) {
                more();
            }
            if (stopWasRequested(database_, day_, earlierStops_)) {
                stop_.raise();
            }
        });
    } catch (const std::exception&) {
        backlogLock.lock();
        failure_ = std::current_exception();
        throw;
    }
}

void HistoryJournal::writeStep(const StepRun& step) {
    const Counts& counts = step.counts;
    database_.execute("REPLACE INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", runId_, stepPosition_,
                      step.name, nameOf(step.status), counts.read, counts.written, counts.filtered, counts.skipped,
                      counts.chunks, step.duration.count(), step.work.read.count(), step.work.process.count(),
                      step.work.write.count(), step.progress, step.message);
    database_.execute("UPDATE runs SET seconds = ? WHERE id = ?", watch_.elapsed().count(), runId_);
}

} // namespace batchdesk
