#pragma once

#include "engine/history/audit_trail.h"
#include "engine/history/log_store.h"
#include "engine/system/stop_flag.h"
#include "engine/system/thread.h"

#include <condition_variable>
#include <mutex>

namespace batchdesk {

/// Records one run in history. A thread of its own stores progress and skips a few times a second, even while
/// the step is busy, and raises `stop` when somebody has asked for that through history.
class HistoryJournal final : public Journal {
public:
    /// Stores the run as under way. The steps that it has already are kept from `earlier`, with their skips and inputs.
    /// `stop` outlives the journal.
    HistoryJournal(const Path& folder, const Run& run, std::optional<RunId> earlier, std::string_view jobVersion,
                   const Signature& starter, Clock clock, StopRequestId seenStops, StopFlag& stop);
    ~HistoryJournal() override;
    HistoryJournal(const HistoryJournal&) = delete;
    HistoryJournal& operator=(const HistoryJournal&) = delete;

    [[nodiscard]] RunId runId() const { return runId_; }

    void saveStep(const StepRun& step) override;
    void restartStep(const StepRun& step) override;
    void saveOutput(const StagedOutput& output) override;
    void saveInputs(std::span<const InputRead> inputs) override;
    void noteProgress(const StepRun& step) override;
    void noteSkip(SkippedRecord record) override;
    void log(LogLevel level, std::string text) override;
    /// Without this, the run is later found interrupted.
    void saveEnd(const Run& run);
    /// For what has been added since its end.
    void saveMessage(const Run& run);

private:
    /// Whether a write must survive a power cut as soon as it returns.
    enum class Durability : uint8_t { Immediate, Eventual };

    struct Backlog {
        std::optional<StepRun> progress;
        std::vector<SkippedRecord> skips;
        std::vector<LogLine> log;
        size_t bytes = 0;
    };

    void keepStep(const StepRun& step, RunId earlier);
    void keepStoring();
    /// Stores the backlog and then `more`, in one transaction, and looks for a stop request.
    void store(Durability durability, const std::function<void()>& more);
    void writeSkips(const std::vector<SkippedRecord>& skips);
    void writeStep(const StepRun& step);
    /// For a step that is waiting, and so reports no progress.
    void advanceDurations();
    /// Stores the backlog at once if these bytes fill it.
    void addToBacklog(size_t bytes, const auto& add);

    JobDate day_;
    Clock clock_;
    StopRequestId earlierStops_;
    StopFlag& stop_;
    Stopwatch watch_;

    /// Guards the database and what follows it. Taken before `backlogMutex_`.
    std::mutex databaseMutex_;
    sqlite::Database database_;
    RunId runId_ = 0;
    size_t stepPosition_ = 0;
    Seconds stepStoredAt_{};
    int64_t outputCount_ = 0;
    int64_t skipCount_ = 0;
    int64_t skipsBeforeStep_ = 0;
    int64_t logCount_ = 0;

    std::mutex backlogMutex_;
    std::condition_variable wake_;
    Backlog backlog_;
    /// Once skips have been lost the record is incomplete, and the step must not succeed.
    std::exception_ptr failure_;
    bool closing_ = false;

    Thread storer_;
};

} // namespace batchdesk
