#include "engine/pipeline/step.h"

#include "engine/pipeline/chunk_pipeline.h"
#include "engine/pipeline/tally.h"
#include "engine/system/phrase.h"
#include "engine/system/secrets.h"

#include <QRandomGenerator>

namespace batchdesk {
namespace {

class StepRunner {
public:
    StepRunner(const Step& step, size_t position, RunContext context)
        : step_(step),
          context_(std::move(context)),
          run_{.position = position,
               .name = step.name,
               .isTask = std::holds_alternative<TaskPlan>(step.plan),
               .definition = step.definition},
          retrier_(step.retry, context_, run_) {
        context_.step.name = step.name;
        context_.step.definition = step.definition;
        context_.step.isAlways = step.always;
        context_.step.retrier = &retrier_;
        context_.step.requests = &requests_;
        beginPass();
    }

    StepRun run() {
        context_.journal.saveStep(run_);
        context_.listeners.notify(&Listener::beforeStep, run_);
        try {
            run_.status = std::visit([this](const auto& plan) { return carryOut(plan); }, step_.plan);
        } catch (const WasStopped&) {
            run_.status = StepStatus::Stopped;
        } catch (const OptionError& error) {
            // Columns that come from the input can be checked only now.
            fail(phrase("Line %1 of the job does not suit this input. %2", error.place().line, error.what()));
        } catch (const std::exception& error) {
            fail(error.what());
            run_.isOverSkipLimit = dynamic_cast<const TooManySkips*>(&error) != nullptr;
        }
        if (requests_.reused > 0) {
            context_.say(phrase("Requests sent: %1. Not sent, as they had succeeded earlier: %2.", requests_.sent,
                                requests_.reused));
        }
        run_.message = secrets::conceal(run_.message);
        run_.duration = watch_.elapsed();
        run_.progress = run_.status == StepStatus::Completed ? 1 : run_.progress;

        // In this order, so that the files are still there to finish with for as long as the journal says Publishing.
        context_.journal.saveStep(run_);
        discardFiles();
        context_.listeners.notify(&Listener::afterStep, run_);
        return run_;
    }

private:
    StepStatus carryOut(const TaskPlan& plan) {
        const std::unique_ptr<Tasklet> tasklet = plan.open(context_);
        do {
            context_.stop->throwIfRaised();
        } while (!context_.dryRun &&
                 retrier_.persist([&] { return tasklet->execute(); }) != Tasklet::Progress::Finished);
        return StepStatus::Completed;
    }

    /// A lost connection takes its transaction with it, so the only way to try again is from the first record.
    StepStatus carryOut(const ChunkPlan& plan) {
        context_.step.commitsChunks = plan.commitsChunks;
        context_.step.writesDatabase = step_.target() != nullptr;
        return retrier_.persist([&] {
            try {
                return attempt(plan);
            } catch (const MustStartOver& reason) {
                context_.say(reason.what(), LogLevel::Warning);
                context_.step.startsOver = true;
                return attempt(plan);
            }
        });
    }

    StepStatus attempt(const ChunkPlan& plan) {
        if (publication_) {
            forgetEarlierAttempt();
        }
        Publication& publication = publication_.emplace(context_);
        try {
            pumpRecords(plan, context_, publication, run_, watch_);
            const Stopwatch watch;
            publication.flush();
            context_.stop->throwIfRaised();
            const StepStatus status = publication.publish(run_);
            run_.work.write += watch.elapsed();
            return status;
        } catch (...) {
            publication.rollBack(); // Nobody should have to wait for its locks while this waits to try again.
            throw;
        }
    }

    void forgetEarlierAttempt() {
        run_ = {.position = run_.position,
                .name = step_.name,
                .counts = {.retries = run_.counts.retries},
                .definition = step_.definition};
        beginPass();
        context_.journal.restartStep(run_);
        discardFiles();
        for (const StepInput& input : context_.step.inputs) {
            if (input.mender != nullptr) {
                input.mender->rewind();
            }
        }
    }

    void beginPass() { requests_ = {.pass = static_cast<int64_t>(QRandomGenerator::system()->generate64() | 1)}; }

    void discardFiles() {
        if (publication_) {
            publication_->discard();
        }
    }

    void fail(std::string message) {
        run_.status = StepStatus::Failed;
        run_.message = std::move(message);
    }

    const Step& step_;
    RunContext context_;
    Stopwatch watch_;
    StepRun run_;
    Retrier retrier_;
    RequestCounts requests_;
    std::optional<Publication> publication_;
};

} // namespace

Query WriterPlan::bind(const Schema& input) const {
    Query bound = Query::bind(query, input);
    if (check) {
        check(bound.schema);
    }
    return bound;
}

std::vector<Refusal> WriterPlan::screen(const Schema& schema, const TableView& table) const {
    std::vector<Refusal> refusals;
    for (const auto& find : screens) {
        std::ranges::move(find(schema, table), std::back_inserter(refusals));
    }
    return refusals;
}

std::vector<const ProcessorPlan*> ChunkPlan::stages() const {
    std::vector<const ProcessorPlan*> all;
    if (reader.rules) {
        all.push_back(&*reader.rules);
    }
    for (const ProcessorPlan& processor : processors) {
        all.push_back(&processor);
    }
    return all;
}

const InputFileSpec* Step::input() const {
    const auto* chunks = std::get_if<ChunkPlan>(&plan);
    return chunks != nullptr && chunks->reader.input ? &*chunks->reader.input : nullptr;
}

const TargetPlan* Step::target() const {
    if (const auto* chunks = std::get_if<ChunkPlan>(&plan)) {
        for (const WriterPlan& writer : chunks->writers) {
            if (writer.target) {
                return &*writer.target;
            }
        }
    }
    return nullptr;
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

std::vector<PathTemplate> Step::filesMade() const {
    const auto* task = std::get_if<TaskPlan>(&plan);
    return task != nullptr && task->provides ? std::vector{*task->provides} : outputs();
}

Uses Step::uses() const {
    const auto* chunks = std::get_if<ChunkPlan>(&plan);
    if (chunks == nullptr) {
        return std::get<TaskPlan>(plan).uses;
    }
    Uses all = chunks->reader.uses();
    for (const ProcessorPlan& processor : chunks->processors) {
        all += processor.uses;
    }
    return all;
}

bool Step::isUnsafeToRepeat() const {
    const auto* task = std::get_if<TaskPlan>(&plan);
    return task != nullptr && (task->uses.anything || !task->uses.sql.empty());
}

StepRun runStep(const Step& step, size_t position, const RunContext& context) {
    return StepRunner(step, position, context).run();
}

} // namespace batchdesk
