#pragma once

#include "engine/pipeline/fix.h"
#include "engine/pipeline/run.h"
#include "engine/pipeline/skip.h"

#include <span>

namespace batchdesk {

/// A file that is being written beside the place where it will appear.
struct StagedOutput {
    /// As the job names it.
    std::string file;
    /// The name, in the same folder, that it has until then.
    std::string temporaryName;
};

struct InputRead {
    InputVersion version;
    /// Those that it was read with.
    FixDigest fixes{};
};

enum class LogLevel : uint8_t { Info, Warning, Error };
constexpr std::array<std::string_view, 3> logLevelNames = {"info", "warning", "error"};

/// The durable record of a run. One thread calls it at a time. It throws Fault, which fails the run.
class Journal {
public:
    virtual ~Journal() = default;

    /// A step's start or change of status. When this returns, it and all that came before are stored.
    virtual void saveStep(const StepRun& step) = 0;
    /// The same, for a step that begins again. What was noted of its skips, inputs and outputs is forgotten.
    virtual void restartStep(const StepRun& step) = 0;
    /// Stored before this returns, so that the file can be cleared away after a crash.
    virtual void saveOutput(const StagedOutput& output) = 0;
    virtual void saveInputs(std::span<const InputRead> inputs) = 0;

    // These are called often, and may be stored a little later.
    virtual void noteProgress(const StepRun& step) = 0;
    virtual void noteSkip(SkippedRecord record) = 0;
    virtual void log(LogLevel level, std::string text) = 0;
};

} // namespace batchdesk
