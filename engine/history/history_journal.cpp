#include "engine/history/history_journal.h"

#include "engine/history/stored_values.h"
#include "engine/system/secrets.h"

#include <utility>

namespace batchdesk {
namespace {

constexpr std::chrono::milliseconds storeInterval{100};
/// At this size the pipeline stores the backlog itself. That keeps memory flat however many records are skipped, and
/// is over before the other threads run out of blocks.
constexpr size_t fullBacklog = size_t{192} * 1024;

} // namespace

HistoryJournal::HistoryJournal(const Path& folder, const Run& run, std::optional<RunId> earlier,
                               std::string_view jobVersion, const Signature& starter, Clock clock,
                               StopRequestId seenStops, StopFlag& stop)
    : day_(run.day), clock_(std::move(clock)), earlierStops_(seenStops), stop_(stop), database_(openHistory(folder)) {
    database_.transaction([&] {
        runId_ = database_.integer(
            "INSERT INTO runs (job, business_date, dry_run, forced, status, state, started_at, job_version, "
            "range_position, range_size, first_attempt, first_started_at, params, given_params) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            run.day.job, isoDate(run.day.date), run.dryRun, run.forced, nameOf(run.status), nameOf(run.state),
            stored::milliseconds(run.startedAt), jobVersion, run.range.position, run.range.size, run.firstAttempt,
            stored::milliseconds(run.firstStartedAt), stored::json(run.params), stored::json(run.givenParams));
        // In the same transaction, or a crash here would make the next run do these steps again.
        for (const StepRun& step : run.steps) {
            keepStep(step, earlier.value_or(0));
        }
        const AuditAction real = run.forced ? AuditAction::Force : AuditAction::Run;
        AuditTrail(database_).add(
            {.day = day_, .action = run.dryRun ? AuditAction::DryRun : real, .signature = starter, .run = runId_});
    });
    storer_ = Thread([this] { keepStoring(); });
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
        if (std::exchange(stepPosition_, step.position) != step.position) {
            skipsBeforeStep_ = skipCount_;
        }
        writeStep(step);
    });
}

void HistoryJournal::restartStep(const StepRun& step) {
    store(Durability::Immediate, [&] {
        skipCount_ = skipsBeforeStep_;
        database_.execute("DELETE FROM skips WHERE id >= ? AND id < ?", rowKey(runId_, skipCount_),
                          rowKey(runId_ + 1, 0));
        database_.execute("DELETE FROM skip_groups WHERE run_id = ? AND step = ?", runId_, step.name);
        database_.execute("DELETE FROM inputs WHERE run_id = ? AND step = ?", runId_, stepPosition_);
        database_.execute("DELETE FROM outputs WHERE run_id = ? AND step = ?", runId_, stepPosition_);
        writeStep(step);
    });
}

void HistoryJournal::keepStep(const StepRun& step, RunId earlier) {
    stepPosition_ = step.position;
    writeStep(step);
    database_.execute(
        "INSERT INTO skips SELECT id + ?, step, file, line, cause, column_name, reason, raw, records_before FROM skips "
        "WHERE id >= ? AND id < ?",
        rowKey(runId_ - earlier, 0), rowKey(earlier, skipCount_), rowKey(earlier, skipCount_ + step.counts.skipped));
    skipCount_ += step.counts.skipped;
    database_.execute("INSERT INTO skip_groups SELECT ?, step, cause, column_name, count FROM skip_groups WHERE run_id "
                      "= ? AND step = ?",
                      runId_, earlier, step.name);
    database_.execute("INSERT INTO inputs SELECT ?, step, file, size, fingerprint, fix_count, fix_sum FROM inputs "
                      "WHERE run_id = ? AND step = ?",
                      runId_, earlier, step.position);
}

void HistoryJournal::saveOutput(const StagedOutput& output) {
    store(Durability::Immediate, [&] {
        database_.execute("INSERT INTO outputs VALUES (?, ?, ?, ?, ?)", runId_, stepPosition_, outputCount_++,
                          output.file, output.temporaryName);
    });
}

void HistoryJournal::saveInputs(std::span<const InputRead> inputs) {
    store(Durability::Immediate, [&] {
        for (const auto& [input, fixes] : inputs) {
            database_.execute("INSERT INTO inputs VALUES (?, ?, ?, ?, ?, ?, ?)", runId_, stepPosition_, input.file,
                              input.size, input.fingerprint, fixes.count, fixes.sum);
            rememberFingerprint(database_, input);
        }
    });
}

void HistoryJournal::saveEnd(const Run& run) {
    store(Durability::Immediate, [&] {
        database_.execute("UPDATE runs SET status = ?, state = ?, seconds = ?, message = ? WHERE id = ?",
                          nameOf(run.status), nameOf(run.state), run.duration.count(), run.message, runId_);
        if (run.status == RunStatus::Stopped) {
            AuditTrail audit(database_);
            const Signature stopper = audit.stopRequest(day_, earlierStops_).value_or(Signature{.at = clock_()});
            audit.add({.day = day_, .action = AuditAction::Stop, .signature = stopper, .run = runId_});
        }
    });
}

void HistoryJournal::saveMessage(const Run& run) {
    store(Durability::Eventual,
          [&] { database_.execute("UPDATE runs SET message = ? WHERE id = ?", run.message, runId_); });
}

void HistoryJournal::noteProgress(const StepRun& step) {
    const std::scoped_lock lock(backlogMutex_);
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    backlog_.progress = step;
}

void HistoryJournal::addToBacklog(size_t bytes, const auto& add) {
    std::unique_lock lock(backlogMutex_);
    const bool isFull = (backlog_.bytes += bytes) >= fullBacklog;
    add();
    lock.unlock();
    if (isFull) {
        store(Durability::Eventual, {});
    }
}

void HistoryJournal::noteSkip(SkippedRecord record) {
    addToBacklog(sizeof record + record.raw.size() + record.reason.text.size(),
                 [&] { backlog_.skips.push_back(std::move(record)); });
}

void HistoryJournal::log(LogLevel level, std::string text) {
    addToBacklog(sizeof(LogLine) + text.size(), [&] {
        backlog_.log.push_back({.at = clock_(), .level = level, .text = secrets::conceal(std::move(text))});
    });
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
            writeSkips(backlog.skips);
            for (const LogLine& line : backlog.log) {
                database_.execute("INSERT INTO log VALUES (?, ?, ?, ?)", rowKey(runId_, logCount_++),
                                  stored::milliseconds(line.at), logLevelNames.at(static_cast<size_t>(line.level)),
                                  line.text);
            }
            if (backlog.progress) {
                writeStep(*backlog.progress);
            }
            if (constexpr Seconds tick{0.5}; watch_.elapsed() - stepStoredAt_ > tick) {
                advanceDurations();
            }
            if (more) {
                more();
            }
            if (AuditTrail(database_).stopRequest(day_, earlierStops_)) {
                stop_.raise();
            }
        });
    } catch (const std::exception&) {
        backlogLock.lock();
        failure_ = std::current_exception();
        throw;
    }
}

void HistoryJournal::writeSkips(const std::vector<SkippedRecord>& skips) {
    std::map<std::tuple<SkipCause, std::string_view, std::string_view>, int64_t> groups;
    for (const SkippedRecord& skip : skips) {
        database_.execute("INSERT INTO skips VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rowKey(runId_, skipCount_++),
                          skip.step, skip.file, skip.line, nameOf(skip.reason.cause), skip.reason.column,
                          skip.reason.text, sqlite::Blob{skip.raw}, skip.before);
        ++groups[{skip.reason.cause, skip.reason.column, skip.step}];
    }
    for (const auto& [kind, count] : groups) {
        const auto& [cause, column, step] = kind;
        database_.execute(
            "INSERT INTO skip_groups VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET count = count + ?5", runId_,
            step, nameOf(cause), column, count);
    }
}

void HistoryJournal::writeStep(const StepRun& step) {
    const Counts& counts = step.counts;
    database_.execute("REPLACE INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                      runId_, stepPosition_, step.name, nameOf(step.status), counts.read, counts.written,
                      counts.filtered, counts.skipped, counts.chunks, step.duration.count(), step.work.read.count(),
                      step.work.process.count(), step.work.write.count(), step.progress, step.message,
                      step.isOverSkipLimit, step.lastGoodLine, counts.retries, step.definition, step.doneIn.value_or(0),
                      step.committed, step.isTask, joined(step.notes, "\n"));
    stepStoredAt_ = watch_.elapsed();
    database_.execute("UPDATE runs SET seconds = ? WHERE id = ?", stepStoredAt_.count(), runId_);
}

void HistoryJournal::advanceDurations() {
    const Seconds before = std::exchange(stepStoredAt_, watch_.elapsed());
    database_.execute("UPDATE steps SET seconds = seconds + ? WHERE run_id = ? AND status = 'RUNNING'",
                      (stepStoredAt_ - before).count(), runId_);
    database_.execute("UPDATE runs SET seconds = ? WHERE id = ? AND status = 'RUNNING'", stepStoredAt_.count(), runId_);
}

} // namespace batchdesk
