#include "engine/pipeline/step.h"

#include "engine/pipeline/chunk_pipeline.h"
#include "engine/pipeline/tally.h"
#include "engine/system/concat.h"

namespace batchdesk {
namespace {

StepStatus runChunks(const ChunkPlan& plan, const RunContext& context, Publication& publication, StepRun& step) {
    if (!pumpRecords(plan, context, publication, step)) {
        return StepStatus::Stopped;
    }
    const Stopwatch watch;
    publication.flush();
    if (context.stop.raised()) {
        return StepStatus::Stopped;
    }
    const StepStatus status = publication.publish(step);
    step.work.write += watch.elapsed();
    return status;
}

StepStatus runTasklet(const TaskPlan& plan, const RunContext& context) {
    const std::unique_ptr<Tasklet> tasklet = plan.open(context);
    while (!context.stop.raised()) {
        if (context.dryRun || tasklet->execute() == Tasklet::Progress::Finished) {
            return StepStatus::Completed;
        }
    }
    return StepStatus::Stopped;
}

} // namespace

const InputFileSpec* Step::input() const {
    const auto* chunks = std::get_if<ChunkPlan>(&plan);
    return chunks != nullptr && chunks->reader.input ? &*chunks->reader.input : nullptr;
}

std::vector<PathTemplate> Step::outputs() const {
    std::vector<PathTemplate> paths;
    if (const auto* chunks = std::get_if<ChunkPlan>(&plan)) {
        for (const WriterPlan& writer : chunks->writers) {
            if (writer.output) {
                paths.push_back(*writer.output);
            }
        }
    }
    return paths;
}

StepRun runStep(const Step& step, size_t position, const RunContext& context) {
    const Stopwatch watch;
    StepRun run{.position = position, .name = step.name};
    context.journal.saveStep(run);
    context.listeners.notify(&Listener::beforeStep, run);

    Publication publication(context, step.input() != nullptr ? step.input()->path.expand(context.day) : "");
    try {
        const auto* chunks = std::get_if<ChunkPlan>(&step.plan);
        run.status = chunks != nullptr ? runChunks(*chunks, context, publication, run)
                                       : runTasklet(std::get<TaskPlan>(step.plan), context);
    } catch (const OptionError& error) {
        // Columns that come from the file's header can be checked only now.
        run.status = StepStatus::Failed;
        run.message = concat("Line ", error.place().line, " of the job does not suit this input. ", error.what());
    } catch (const std::exception& error) {
        run.status = StepStatus::Failed;
        run.message = error.what();
        run.isOverSkipLimit = dynamic_cast<const TooManySkips*>(&error) != nullptr;
    }
    run.duration = watch.elapsed();
    run.progress = run.status == StepStatus::Completed ? 1 : run.progress;

    // In this order, so that the files are still there to finish with for as long as the journal says Publishing.
    context.journal.saveStep(run);
    publication.discard();
    context.listeners.notify(&Listener::afterStep, run);
    return run;
}

} // namespace batchdesk
