#pragma once

// The rules of "once per date", as pure functions of what is known about the day.

#include "engine/pipeline/run.h"

namespace batchdesk {

/// How a day's inputs compare with those that it was processed from. Later values outweigh earlier ones.
enum class InputStanding : uint8_t {
    /// Also when the day has never been processed.
    Same,
    /// A file with no date in its name has since served another date, so it says nothing of this one.
    Reused,
    Gone,
    Changed
};

struct DayFacts {
    /// Where the last real run left the day.
    DayState lastState = DayState::Pending;
    bool lastRunWasForced = false;
    InputStanding inputs = InputStanding::Same;
    /// An input that the day was processed from and that is no longer there, or empty.
    std::string goneInput{};
    std::string changedInput{};
    /// An output with the date in its name that history knows nothing of, or empty.
    std::string foreignOutput{};
    /// An output that was published for this day and is no longer there, or empty.
    std::string vanishedOutput{};
    std::vector<std::string> presentOutputs{};
};

enum class Action : uint8_t { Run, RemakeOutputs, AlreadyProcessed, Refuse };

struct Decision {
    Action action = Action::Run;
    /// Why, for the user; empty for a plain run.
    std::string message{};
};

DayState stateOf(const DayFacts& facts);

Decision decide(const DayFacts& facts, bool force);

} // namespace batchdesk
