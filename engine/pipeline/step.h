#pragma once

// A step as a value. Plans are immutable and shared between threads; each run opens its own stages from them.

#include "engine/pipeline/processor.h"
#include "engine/pipeline/publication.h"
#include "engine/pipeline/reader.h"
#include "engine/pipeline/run_context.h"
#include "engine/pipeline/skip_limit.h"
#include "engine/pipeline/tasklet.h"
#include "engine/pipeline/writer.h"

#include <functional>
#include <variant>

namespace batchdesk {

struct InputFileSpec {
    PathTemplate path;
    /// `missing = "skip"`
    bool optional = false;
    std::string encoding = "utf-8";
};

struct ReaderPlan {
    std::optional<InputFileSpec> input{};
    /// Nothing if only the input can tell.
    std::optional<Schema> schema{};
    std::function<std::unique_ptr<Reader>(const RunContext&)> open;
    /// Empty if its records cannot be fixed. Throws Fault.
    std::function<std::unique_ptr<RecordForm>(const Path& root, const JobDate&)> openForm{};
};

struct ProcessorPlan {
    /// The columns that come out. Throws OptionError if those that go in do not suit.
    std::function<Schema(const Schema&)> transform;
    std::function<std::unique_ptr<Processor>(const Schema&, const RunContext&)> open;
};

struct WriterPlan {
    std::optional<PathTemplate> output{};
    /// Throws OptionError if the columns do not suit.
    std::function<void(const Schema&)> check;
    std::function<std::unique_ptr<Writer>(const Schema&, const RunContext&, Publication&)> open;
};

struct TaskPlan {
    std::function<std::unique_ptr<Tasklet>(const RunContext&)> open;
};

struct ChunkPlan {
    static constexpr int64_t defaultChunk = 65536;

    ReaderPlan reader;
    std::vector<ProcessorPlan> processors{};
    std::vector<WriterPlan> writers{};
    int64_t chunk = defaultChunk;
    SkipLimit skipLimit{};
};

struct Step {
    std::string name;
    std::variant<ChunkPlan, TaskPlan> plan;

    /// Null if it reads no file.
    [[nodiscard]] const InputFileSpec* input() const;
    [[nodiscard]] std::vector<PathTemplate> outputs() const;
};

/// Runs the step to its end, and tells the journal and the listeners. A failure of the step is in the result.
/// Throws Fault only if the journal cannot be written.
StepRun runStep(const Step& step, size_t position, const RunContext& context);

} // namespace batchdesk
