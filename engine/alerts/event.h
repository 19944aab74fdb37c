#pragma once

#include "engine/pipeline/run.h"

#include <algorithm>

namespace batchdesk {

/// Those from Done on are the states that a day can come into.
enum class Event : uint8_t {
    BeforeChunk,
    AfterChunk,
    ChunkError,
    Skip,
    Retry,
    BeforeJob,
    AfterJob,
    BeforeStep,
    AfterStep,
    Done,
    DoneWithSkips,
    Missing,
    Failed,
    Changed,
    Late
};
constexpr std::array<std::string_view, 15> eventNames = {
    "before_chunk", "after_chunk", "chunk_error",     "skip",    "retry",  "before_job", "after_job", "before_step",
    "after_step",   "done",        "done_with_skips", "missing", "failed", "changed",    "late"};

constexpr std::string_view nameOf(Event event) {
    return eventNames.at(static_cast<size_t>(event));
}

constexpr bool isOfState(Event event) {
    return event >= Event::Done;
}

constexpr std::optional<Event> eventNamed(std::string_view name) {
    const auto found = std::ranges::find(eventNames, name);
    return found != eventNames.end() ? std::optional(static_cast<Event>(found - eventNames.begin())) : std::nullopt;
}

/// Nothing for a state that no hook can ask for.
constexpr std::optional<Event> eventOf(DayState state) {
    return eventNamed(nameOf(state));
}

} // namespace batchdesk
