#include "engine/pipeline/run.h"

#include <cmath>

namespace batchdesk {

Counts& Counts::operator+=(const Counts& other) {
    read += other.read;
    written += other.written;
    filtered += other.filtered;
    skipped += other.skipped;
    chunks += other.chunks;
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
    const bool missedInput =
        status == RunStatus::CompletedWithErrors && !steps.empty() && steps.back().status == StepStatus::NoInput;
    return counts().skipped + (missedInput || status == RunStatus::Failed ? 1 : 0);
}

void Run::note(std::string_view sentence) {
    if (!sentence.empty()) {
        message.append(message.empty() ? "" : " ").append(sentence);
    }
}

} // namespace batchdesk
