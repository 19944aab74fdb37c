#pragma once

#include "engine/tasks/command_line.h"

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
    Changed
};
constexpr std::array<std::string_view, 14> eventNames = {
    "before_chunk", "after_chunk", "chunk_error",     "skip",    "retry",  "before_job", "after_job", "before_step",
    "after_step",   "done",        "done_with_skips", "missing", "failed", "changed"};

/// One of a job's `[[on]]`.
struct Hook {
    Event event = Event::AfterJob;
    std::optional<Template> log{};
    std::optional<CommandLine> command{};

    static const OptionSpecs& options();
    /// Throws OptionError.
    static Hook from(const Options& options);

    [[nodiscard]] bool isForState() const { return event >= Event::Done; }
};

} // namespace batchdesk
