#include "engine/workspace/run_log.h"

#include "engine/data/format_value.h"
#include "engine/system/phrase.h"
#include "engine/workspace/run_text.h"

#include <cmath>

namespace batchdesk {
namespace {

std::string_view wordsOf(DayState outcome) {
    switch (outcome) {
    case DayState::Done: return phrase("done");
    case DayState::DoneWithSkips: return phrase("done with skips");
    case DayState::NotExpected: return phrase("not expected");
    case DayState::Missing: return phrase("missing");
    case DayState::Stopped: return phrase("stopped");
    case DayState::Failed: return phrase("failed");
    default: return nameOf(outcome);
    }
}

} // namespace

void RunLog::beforeJob(const Run& run) {
    day_ = run.day;
    const RunId id = run.id.value_or(0);
    const char* const how = run.forced ? phrase(", with force") : "";
    journal_.log(LogLevel::Info,
                 run.dryRun ? phrase("Dry run %1 of %2 for %3 started%4.", id, day_.job, isoDate(day_.date), how)
                            : phrase("Run %1 of %2 for %3 started%4.", id, day_.job, isoDate(day_.date), how));
    for (const auto& [name, value] : run.params) {
        journal_.log(LogLevel::Info, phrase("The param %1 is \"%2\".", name, value));
    }
    for (const StepRun& step : run.steps) {
        journal_.log(LogLevel::Info, phrase("Step \"%1\" is kept from run %2.", step.name, step.doneIn.value_or(0)));
    }
}

void RunLog::beforeStep(const StepRun& step) {
    const InputFileSpec* input = job_.steps.at(step.position).input();
    readsSeveral_ = input != nullptr && input->readsSeveral();
    journal_.log(LogLevel::Info,
                 phrase("Step \"%1\" started%2.", step.name,
                        input != nullptr ? phrase(", reading %1", input->path.expand({.day = day_})) : ""));
}

void RunLog::onSkip(const SkippedRecord& record) {
    // History has every one of them anyway, and a million would bury the rest.
    constexpr int64_t told = 100;
    if (++skips_ <= told) {
        journal_.log(LogLevel::Warning,
                     readsSeveral_
                         ? phrase("Line %1 of %2 was skipped: %3", record.line, record.file, record.reason.text)
                         : phrase("Line %1 was skipped: %2", record.line, record.reason.text));
    } else if (skips_ == told + 1) {
        journal_.log(LogLevel::Warning,
                     phrase("More lines were skipped. They are all listed with the run's skipped lines."));
    }
}

void RunLog::onRetry(const Retry& retry) {
    journal_.log(LogLevel::Warning, describe(retry));
}

void RunLog::afterStep(const StepRun& step) {
    const bool completed = step.status == StepStatus::Completed;
    const Counts& counts = step.counts;
    const std::string figures = phrase(": %1 read, %2 written, %3 filtered, %4 skipped", counts.read, counts.written,
                                       counts.filtered, counts.skipped);
    journal_.log(completed ? LogLevel::Info : LogLevel::Warning,
                 phrase("Step \"%1\" %2 %3 ms%4.", step.name,
                        completed ? phrase("completed in") : phrase("ended early, after"),
                        std::llround(step.duration.count() * 1000), step.isTask ? "" : figures));
}

void RunLog::afterJob(const Run& run) {
    const bool wentWrong = run.errors() > run.counts().skipped;
    if (!run.message.empty()) {
        journal_.log(wentWrong ? LogLevel::Error : LogLevel::Info, run.message);
    }
    journal_.log(wentWrong ? LogLevel::Error : LogLevel::Info, phrase("The run ended: %1.", wordsOf(run.outcome())));
}

} // namespace batchdesk
