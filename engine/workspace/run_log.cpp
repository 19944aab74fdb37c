#include "engine/workspace/run_log.h"

#include "engine/data/format_value.h"
#include "engine/system/concat.h"
#include "engine/workspace/run_text.h"

#include <absl/strings/str_replace.h>

#include <cmath>

namespace batchdesk {

void RunLog::beforeJob(const Run& run) {
    day_ = run.day;
    journal_.log(LogLevel::Info, concat(run.dryRun ? "Dry run " : "Run ", run.id.value_or(0), " of ", day_.job, " for ",
                                        isoDate(day_.date), " started", run.forced ? ", with force." : "."));
    for (const auto& [name, value] : run.params) {
        journal_.log(LogLevel::Info, concat("The param ", name, " is \"", value, "\"."));
    }
    for (const StepRun& step : run.steps) {
        journal_.log(LogLevel::Info,
                     concat("Step \"", step.name, "\" is kept from run ", step.doneIn.value_or(0), '.'));
    }
}

void RunLog::beforeStep(const StepRun& step) {
    const InputFileSpec* input = job_.steps.at(step.position).input();
    readsSeveral_ = input != nullptr && input->readsSeveral();
    journal_.log(LogLevel::Info,
                 concat("Step \"", step.name, "\" started",
                        input != nullptr ? concat(", reading ", input->path.expand({.day = day_})) : "", '.'));
}

void RunLog::onSkip(const SkippedRecord& record) {
    // History has every one of them anyway, and a million would bury the rest.
    constexpr int64_t told = 100;
    if (++skips_ <= told) {
        journal_.log(LogLevel::Warning, concat("Line ", record.line, readsSeveral_ ? concat(" of ", record.file) : "",
                                               " was skipped: ", record.reason.text));
    } else if (skips_ == told + 1) {
        journal_.log(LogLevel::Warning, "More lines were skipped. They are all listed with the run's skipped lines.");
    }
}

void RunLog::onRetry(const Retry& retry) {
    journal_.log(LogLevel::Warning, describe(retry));
}

void RunLog::afterStep(const StepRun& step) {
    const bool completed = step.status == StepStatus::Completed;
    const Counts& counts = step.counts;
    const std::string figures = concat(": ", counts.read, " read, ", counts.written, " written, ", counts.filtered,
                                       " filtered, ", counts.skipped, " skipped");
    journal_.log(completed ? LogLevel::Info : LogLevel::Warning,
                 concat("Step \"", step.name, completed ? "\" completed in " : "\" ended early, after ",
                        std::llround(step.duration.count() * 1000), " ms", step.isTask ? "" : figures, '.'));
}

void RunLog::afterJob(const Run& run) {
    const bool wentWrong = run.errors() > run.counts().skipped;
    if (!run.message.empty()) {
        journal_.log(wentWrong ? LogLevel::Error : LogLevel::Info, run.message);
    }
    journal_.log(wentWrong ? LogLevel::Error : LogLevel::Info,
                 concat("The run ended: ", absl::StrReplaceAll(std::string(nameOf(run.outcome())), {{"_", " "}}), '.'));
}

} // namespace batchdesk
