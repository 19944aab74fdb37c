#pragma once

// The rules of "once per date", as pure functions of what is known about the day.

#include "engine/pipeline/run.h"

namespace batchdesk {

/// How an input compares with what its step last loaded for the day.
enum class InputStanding : uint8_t {
    /// Also when the step has loaded nothing.
    Same,
    Changed,
    /// Absent, empty, or by now another date's file.
    Gone,
    /// There, but locked or otherwise closed to us.
    Unreadable
};

struct InputFact {
    /// The position of the step that reads it.
    size_t step = 0;
    std::string file;
    /// 0 if it is absent.
    uint64_t size = 0;
    InputStanding standing = InputStanding::Same;
    bool namesTheDay = true;
    bool namesTheDate = true;
    /// It is Changed by being one more than was loaded.
    bool isNew = false;
    /// Why it is Unreadable.
    std::string problem{};
};

/// Who last published a file.
enum class Maker : uint8_t { Nobody, ThisDay, AnotherDate, AnotherJob };

struct OutputFact {
    std::string file;
    bool present = false;
    bool namesTheDay = true;
    /// A later step reads it.
    bool isIntermediate = false;
    Maker maker = Maker::Nobody;
    /// With AnotherJob.
    std::string makerJob{};
};

struct DayFacts {
    /// Where the last real run left the day.
    DayState lastState = DayState::Pending;
    /// Somebody has forced the day, and so agreed to replace what was there.
    bool wasForced = false;
    bool isRepeatable = false;
    bool isDayOff = false;
    bool onlyWritesFiles = true;
    /// The job file is not what it was when the day was processed, or it reads what history cannot vouch for.
    bool mayGiveOtherResults = false;
    /// The fixes of what was loaded are not those that it was loaded with.
    bool hasNewFixes = false;
    /// The jobs that it needs and that have not processed the date, and those that have again since its last run began.
    std::vector<std::string> awaitedJobs{};
    std::vector<std::string> rerunJobs{};
    /// Sentences about the params that are not as they were in the last run.
    std::vector<std::string> paramChanges{};
    /// If the last run can be resumed: how many of its steps still hold.
    std::optional<size_t> resumeAt{};
    /// A sentence if it would be unsafe to.
    std::string resumeObstacle{};
    /// One in which applying the fixes would replace another date's rows.
    std::string overtakenTable{};
    /// A POST or PATCH that the last run wanted has not succeeded, or not for certain.
    bool hasUnsuccessfulRequests = false;
    std::vector<InputFact> inputs{};
    std::vector<OutputFact> outputs{};
};

enum class Action : uint8_t { Run, Resume, RemakeOutputs, AlreadyProcessed, NotExpected, Refuse };

struct Decision {
    Action action = Action::Run;
    /// Why, for the user; empty for a plain run.
    std::string message{};
    /// With RemakeOutputs: the only ones to write.
    std::vector<std::string> outputs{};

    [[nodiscard]] bool startsWork() const {
        return action == Action::Run || action == Action::Resume || action == Action::RemakeOutputs;
    }
};

DayState stateOf(const DayFacts& facts);

Decision decide(const DayFacts& facts, bool force);

/// Which of the POST and PATCH requests that the date has sent a run may send again.
enum class Resend : uint8_t { None, Unknown, All };

Resend decideResend(const DayFacts& facts, bool force);

} // namespace batchdesk
