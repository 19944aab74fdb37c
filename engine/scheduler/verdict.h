#pragma once

// What a scheduler does about a date that is due, as a pure function of what is known about it.

#include "engine/workspace/day.h"

namespace batchdesk {

/// A run that ends the program each time, as by taking all memory, is not started for ever.
constexpr int64_t mostInterruptions = 3;

struct DueFacts {
    /// The latest that has called for it.
    std::optional<Instant> slot{};
    bool runsOnArrival = false;
    /// Its files are there.
    bool isComplete = false;
    /// They have changed since its last run.
    bool isFresh = false;
    bool isUndated = false;
    /// Its last run was the scheduler's own, and was stopped only because the scheduler ended.
    bool wasCutShort = false;
    /// How many of its runs in a row have been.
    int64_t interruptions = 0;
};

enum class Verdict : uint8_t { Rest, Run, TellOfChange, GiveUp };

Verdict judge(const Day& day, const DueFacts& facts);

} // namespace batchdesk
