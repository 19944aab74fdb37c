#pragma once

// A step as a value. Plans are immutable and shared between threads; each run opens its own stages from them.

#include "engine/pipeline/input_files.h"
#include "engine/pipeline/processor.h"
#include "engine/pipeline/publication.h"
#include "engine/pipeline/reader.h"
#include "engine/pipeline/retry.h"
#include "engine/pipeline/run_context.h"
#include "engine/pipeline/skip_limit.h"
#include "engine/pipeline/tasklet.h"
#include "engine/pipeline/uses.h"
#include "engine/pipeline/writer.h"

#include <functional>
#include <variant>

namespace batchdesk {

struct ProcessorPlan {
    /// The columns that come out; nothing if only the open processor can tell. Throws OptionError if those that go in
    /// do not suit. Empty if they stay the same.
    std::function<std::optional<Schema>(const Schema&)> transform{};
    std::function<std::unique_ptr<Processor>(const Schema&, const RunContext&)> open;

    enum class Reach : uint8_t { OnlyItsRecords, ReadsMore, HasEffects } reach = Reach::OnlyItsRecords;
    Uses uses{};

    [[nodiscard]] std::optional<Schema> output(const Schema& input) const {
        return transform ? transform(input) : input;
    }
    [[nodiscard]] Schema output(const Schema& input, const Processor& opened) const {
        return output(input).value_or(opened.schema().value_or(input));
    }
};

struct ReaderPlan {
    std::optional<InputFileSpec> input{};
    /// Nothing if only the input can tell.
    std::optional<Schema> schema{};
    /// A reader of files takes their names from StepContext::inputs.
    std::function<std::unique_ptr<Reader>(const RunContext&)> open;
    /// Empty if its records cannot be fixed. `file` is one of the step's `files`. Throws Fault.
    std::function<std::unique_ptr<RecordForm>(const Path& root, std::span<const std::string> files,
                                              const std::string& file)>
        openForm{};
    /// What its columns ask of their values, if anything.
    std::optional<ProcessorPlan> rules{};
    bool hasControl = false;
    /// If it reads a database.
    std::string query{};

    [[nodiscard]] Uses uses() const {
        return {.files = input ? std::vector{input->path} : std::vector<PathTemplate>(), .sql = query};
    }
};

struct TargetPlan {
    /// The table and its database, for messages and for telling whether two steps have the same.
    std::function<std::string(const Scope&)> name;
    std::function<std::string(const Scope&)> table;
    Place place{};
    enum class Replaces : uint8_t { Nothing, SameKeys, TheDate, Everything } replaces = Replaces::Nothing;
    std::function<std::unique_ptr<Target>(const Schema&, const RunContext&)> open;
    /// After a crash: whether that step of that run got its commit in. Throws Fault if there is no telling.
    std::function<bool(const Path& root, const Run&, const std::string& step)> hasCommitted;
};

/// It has either `open` or a `target`. Their schemas are those of the rows that the query gives.
struct WriterPlan {
    QuerySyntax query{};
    std::optional<PathTemplate> output{};
    /// May be empty. Throws OptionError if the columns do not suit.
    std::function<void(const Schema&)> check{};
    /// Each finds rows that the writer could not write, before any writer gets them. Many threads at once.
    std::vector<std::function<std::vector<Refusal>(const Schema&, const TableView&)>> screens{};
    std::function<std::unique_ptr<Writer>(const Schema&, const RunContext&, Publication&)> open{};
    std::optional<TargetPlan> target{};

    /// Throws OptionError.
    [[nodiscard]] Query bind(const Schema& input) const;
    [[nodiscard]] std::vector<Refusal> screen(const Schema& schema, const TableView& table) const;
};

struct TaskPlan {
    std::function<std::unique_ptr<Tasklet>(const RunContext&)> open;
    /// A file that is there afterwards, which a later step may read.
    std::optional<PathTemplate> provides{};
    Uses uses{};
};

struct ChunkPlan {
    static constexpr int64_t defaultChunk = 65536;

    ReaderPlan reader;
    std::vector<ProcessorPlan> processors{};
    std::vector<WriterPlan> writers{};
    int64_t chunk = defaultChunk;
    SkipLimit skipLimit{};
    /// `commit = "chunk"`
    bool commitsChunks = false;

    /// The reader's rules, and then the processors.
    [[nodiscard]] std::vector<const ProcessorPlan*> stages() const;
};

struct Step {
    std::string name;
    std::variant<ChunkPlan, TaskPlan> plan;
    RetryPolicy retry{};
    bool always = false;
    /// Differs if the step could give another result. A resumed run does such a step again.
    std::string definition{};

    // Null if it has none.
    [[nodiscard]] const InputFileSpec* input() const;
    [[nodiscard]] const TargetPlan* target() const;

    [[nodiscard]] std::vector<PathTemplate> outputs() const;
    /// Those, or what its task provides.
    [[nodiscard]] std::vector<PathTemplate> filesMade() const;
    [[nodiscard]] Uses uses() const;
    [[nodiscard]] bool usesDatabase() const { return target() != nullptr || !uses().sql.empty(); }
    /// Whether it runs SQL or a command, of which nobody knows what doing it twice would do.
    [[nodiscard]] bool isUnsafeToRepeat() const;
};

/// Runs the step to its end, and tells the journal and the listeners. A failure of the step is in the result.
/// Throws Fault only if the journal cannot be written.
StepRun runStep(const Step& step, size_t position, const RunContext& context);

} // namespace batchdesk
