#include "engine/pipeline/run.h"

#include "engine/system/secrets.h"

#include <algorithm>
#include <cmath>

namespace batchdesk {

Counts& Counts::operator+=(const Counts& other) {
    read += other.read;
    written += other.written;
    filtered += other.filtered;
    skipped += other.skipped;
    chunks += other.chunks;
    retries += other.retries;
    return *this;
}

WorkTimes& WorkTimes::operator+=(const WorkTimes& other) {
    read += other.read;
    process += other.process;
    write += other.write;
    return *this;
}

int64_t StepRun::recordsPerSecond() const {
    return duration.count() > 0 ? std::llround(static_cast<double>(counts.read) / duration.count()) : 0;
}

std::optional<Seconds> StepRun::timeLeft() const {
    constexpr double enoughToGoBy = 0.001;
    return progress < enoughToGoBy ? std::nullopt : std::optional(duration * (1 - progress) / progress);
}

StepRun Run::decisiveStep() const {
    const auto ended =
        std::ranges::find_if(steps, [](const StepRun& step) { return step.status != StepStatus::Completed; });
    if (ended != steps.end()) {
        return *ended;
    }
    return steps.empty() ? StepRun{} : steps.back();
}

Counts Run::counts() const {
    Counts sum;
    for (const StepRun& step : steps) {
        sum += step.counts;
    }
    return sum;
}

WorkTimes Run::work() const {
    WorkTimes sum;
    for (const StepRun& step : steps) {
        sum += step.work;
    }
    return sum;
}

int64_t Run::recordsPerSecond() const {
    StepRun all{.name = {}, .counts = counts()};
    for (const StepRun& step : steps) {
        all.duration += step.duration;
    }
    return all.recordsPerSecond();
}

int64_t Run::errors() const {
    return counts().skipped + (outcome() == DayState::Missing || outcome() == DayState::Failed ? 1 : 0);
}

DayState Run::outcome() const {
    switch (status) {
    case RunStatus::Running: return DayState::Running;
    case RunStatus::Stopped: return DayState::Stopped;
    case RunStatus::Failed: return DayState::Failed;
    case RunStatus::Interrupted: return DayState::Interrupted;
    default: break;
    }
    if (steps.empty()) {
        return DayState::Pending;
    }
    if (decisiveStep().status == StepStatus::NoInput) {
        return DayState::Missing;
    }
    // Once earlier steps have processed records, the day must not be run again unasked.
    if (decisiveStep().status == StepStatus::NotExpected && counts().read == 0) {
        return DayState::NotExpected;
    }
    return counts().skipped > 0 ? DayState::DoneWithSkips : DayState::Done;
}

void Run::note(std::string_view sentence) {
    if (!sentence.empty()) {
        message.append(message.empty() ? "" : " ").append(secrets::conceal(std::string(sentence)));
    }
}

} // namespace batchdesk
