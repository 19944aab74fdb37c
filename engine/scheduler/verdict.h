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
    /// If so: the file came at a time that makes it another date's as likely as not.
    bool mayBeAnothers = false;
    /// Or it came after the date was done, and no date has had it.
    bool hasSecondFile = false;
    /// Its date is so far ahead that it is more likely a slip in a file's name.
    bool isFarAhead = false;
    /// This scheduler has had its go at that slot and those files.
    bool wasTried = false;
    /// Its last run was a scheduler's, and was stopped only because that ended.
    bool wasCutShort = false;
    /// How many of its last few runs have been.
    int64_t interruptions = 0;
    /// The end of a sentence if its rows would go over those of a later date.
    std::string overtaking{};
};

struct Verdict {
    enum class Kind : uint8_t { Rest, Run, TellOfChange, GiveUp };

    Kind kind = Kind::Rest;
    /// What to tell, with the last two.
    std::string message{};
};

Verdict judge(const Day& day, const DueFacts& facts);

} // namespace batchdesk
