#include "ui/look/badge.h"

namespace batchdesk::ui {

Badge Badge::of(DayState state) {
    const auto badge = [state](Tone tone, const QString& word) {
        return Badge{.picture = nameOf(state), .tone = tone, .word = word};
    };
    switch (state) {
    case DayState::Running: return badge(Tone::Accent, tr("Running"));
    case DayState::Done: return badge(Tone::Good, tr("Done"));
    case DayState::DoneWithSkips: return badge(Tone::Warning, tr("Done with skips"));
    case DayState::NotExpected: return badge(Tone::Quiet, tr("Not expected"));
    case DayState::Missing: return badge(Tone::Bad, tr("File missing"));
    case DayState::Changed: return badge(Tone::Warning, tr("Changed"));
    case DayState::Waiting: return badge(Tone::Quiet, tr("Waiting"));
    case DayState::Stopped: return badge(Tone::Warning, tr("Stopped"));
    case DayState::Failed: return badge(Tone::Bad, tr("Failed"));
    case DayState::Interrupted: return badge(Tone::Bad, tr("Interrupted"));
    case DayState::Pending: break;
    }
    return badge(Tone::Quiet, tr("Not run"));
}

Badge Badge::of(const Day& day, bool isQueued) {
    if (isQueued && day.state != DayState::Running) {
        return {.picture = "queued", .tone = Tone::Accent, .word = tr("Queued")};
    }
    if (day.isReadyToRun) {
        return {.picture = "ready", .tone = Tone::Accent, .word = tr("Ready to run")};
    }
    if (day.hasNewFixes) {
        return {.picture = "edit", .tone = Tone::Accent, .word = tr("Fixes to apply")};
    }
    Badge badge = of(day.state);
    badge.word = day.state == DayState::Changed && !day.changedInputs.empty() ? tr("File changed") : badge.word;
    return badge;
}

Badge Badge::ofBrokenJob() {
    return {.picture = "failed", .tone = Tone::Bad, .word = tr("Job file has a mistake")};
}

} // namespace batchdesk::ui
