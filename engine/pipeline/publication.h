#pragma once

#include "engine/pipeline/run_context.h"

#include <deque>

namespace batchdesk {

/// Where a writer's bytes go. In a dry run they go nowhere.
class OutputFile {
public:
    OutputFile(Disk& disk, std::unique_ptr<os::File> file) : disk_(disk), file_(std::move(file)) {}

    void write(std::string_view bytes);
    /// Makes the bytes durable.
    void close();

private:
    Disk& disk_;
    std::unique_ptr<os::File> file_;
};

/// Makes one step's output files appear all together or not at all. They are written under temporary names beside
/// their targets and flushed; the journal notes the intent; and only then are they renamed.
class Publication {
public:
    /// `input` is the file that the step reads, or empty.
    Publication(const RunContext& context, std::string input) : context_(context), input_(std::move(input)) {}

    /// The result lasts as long as this object.
    OutputFile& add(const std::string& file);
    /// For a step that read no records. Throws Fault if it would wipe out an earlier output without force.
    void refuseToReplaceWithNothing() const;
    void flush();
    /// Returns Completed; or Failed, with the earlier outputs back in place; or Publishing, if it could neither finish
    /// nor go back. What went wrong is in the step's message.
    [[nodiscard]] StepStatus publish(StepRun& step);
    /// Removes the temporary files that remain. Call it however the step ended.
    void discard();

private:
    const RunContext& context_;
    std::string input_;
    /// One of the files that would be replaced and is not empty, if there is one.
    std::string replacedWithContent_;
    std::vector<StagedOutput> staged_;
    std::deque<OutputFile> files_;
};

} // namespace batchdesk
