#include "ui/look/badge.h"

#include "engine/reports/wording.h"

namespace batchdesk::ui {

Badge Badge::of(DayState state) {
    const auto badge = [state](Tone tone) {
        return Badge{.picture = nameOf(state), .tone = tone, .word = Wording::state(state)};
    };
    switch (state) {
    case DayState::Running: return badge(Tone::Accent);
    case DayState::Done: return badge(Tone::Good);
    case DayState::DoneWithSkips:
    case DayState::Changed:
    case DayState::Stopped: return badge(Tone::Warning);
    case DayState::Late:
    case DayState::Missing:
    case DayState::Failed:
    case DayState::Interrupted: return badge(Tone::Bad);
    default: return badge(Tone::Quiet);
    }
}

Badge Badge::ofUnusualDay() {
    return {.picture = "trends", .tone = Tone::Warning, .word = tr("Unusual")};
}

Badge Badge::of(const Day& day, bool isQueued) {
    if (isQueued && day.state != DayState::Running) {
        return {.picture = "queued", .tone = Tone::Accent, .word = tr("Queued")};
    }
    if (day.isPlanned) {
        return {.picture = "planned", .word = tr("Planned")};
    }
    if (day.isReadyToRun) {
        return {.picture = "ready", .tone = Tone::Accent, .word = tr("Ready to run")};
    }
    if (day.hasNewFixes) {
        return {.picture = "edit", .tone = Tone::Accent, .word = tr("Fixes to apply")};
    }
    if (day.isDayOff && (day.state == DayState::Pending || day.state == DayState::NotExpected)) {
        return {.picture = "day-off", .word = tr("Day off")};
    }
    Badge badge = of(day.state);
    badge.word = day.state == DayState::Changed && !day.changedInputs.empty() ? tr("File changed") : badge.word;
    return badge;
}

Badge Badge::ofBrokenJob() {
    return {.picture = "failed", .tone = Tone::Bad, .word = tr("Job file has a mistake")};
}

} // namespace batchdesk::ui
