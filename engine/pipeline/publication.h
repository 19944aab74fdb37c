#pragma once

#include "engine/pipeline/run_context.h"
#include "engine/pipeline/writer.h"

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

/// Makes one step's outputs appear all together or not at all. Files are written under temporary names beside their
/// targets and flushed; the journal notes the intent; the database commits; and only then are the files renamed.
class Publication {
public:
    explicit Publication(const RunContext& context) : context_(context) {}

    /// The result lasts as long as this object.
    OutputFile& add(const std::string& file);
    Target& add(std::unique_ptr<Target> target) { return *(target_ = std::move(target)); }
    /// For a step that read no records. Throws Fault if it would wipe out an earlier output without force.
    void refuseToReplaceWithNothing() const;
    void flush();
    /// Returns Completed; or Failed, with the earlier outputs back in place; or Publishing, if it could neither finish
    /// nor go back. What went wrong is in the step's message.
    [[nodiscard]] StepStatus publish(StepRun& step);
    /// Lets go of the database, which undoes what has not been committed.
    void rollBack() { target_.reset(); }
    /// Removes the temporary files that remain. Call it however the step ended.
    void discard();

private:
    const RunContext& context_;
    std::unique_ptr<Target> target_;
    /// One of the files that would be replaced and is not empty, if there is one.
    std::string replacedWithContent_;
    std::vector<StagedOutput> staged_;
    std::deque<OutputFile> files_;
};

} // namespace batchdesk
