#include "engine/pipeline/chunk_pipeline.h"

#include "engine/pipeline/outlets.h"
#include "engine/pipeline/slicer.h"
#include "engine/pipeline/tally.h"
#include "engine/system/phrase.h"

#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include <mutex>

namespace batchdesk {
namespace {

/// A block with what the stages have made of it.
struct Parcel {
    std::unique_ptr<Block> block;
    /// One for each writer.
    std::vector<ByteBuffer> encoded;
    WorkTimes work{};
};

void timed(Seconds& total, const auto& work) {
    const Stopwatch watch;
    work();
    total += watch.elapsed();
}

void process(Processor& processor, Batch& batch) {
    processor.process(batch);
    batch.settleSkips();
}

/// Stages run ahead on whole blocks up to the first whose work is seen outside the run. From there on they run in
/// step with the tally, a slice at a time, so that nothing happens to a record that the step never gets to.
class Pipeline {
public:
    Pipeline(const ChunkPlan& plan, const RunContext& context, Publication& publication, StepRun& step,
             const Stopwatch& watch)
        : context_(context),
          step_(step),
          watch_(watch),
          reader_(plan.reader.open(context_)),
          outlets_(plan.writers, openProcessors(plan), context, publication),
          tally_(plan, context, step, [this] { step_.committed = outlets_.endChunk(); }) {
        // Processors only add columns or replace them, so what is used of the last schema covers the others.
        outlets_.markUsed(used_);
        usedInStep_ = used_;
        usedInStep_.resize(widthAhead_);
        used_.resize(reader_->schema().size());
        if (context.dryRun && !inStep_.empty()) {
            context.say(phrase(
                "A dry run calls nothing outside, so this step's records were followed only up to its first call."));
        }
    }

    void run(const Publication& publication) {
        try {
            pump();
            finish(publication);
            takeNotes();
        } catch (const WasStopped&) {
            throw;
        } catch (const std::exception& error) {
            tally_.abandonChunk(error.what());
            takeNotes();
            throw;
        }
    }

private:
    /// Returns the columns that the writers get.
    Schema openProcessors(const ChunkPlan& plan) {
        Schema schema = reader_->schema();
        widthAhead_ = schema.size();
        for (const ProcessorPlan* stage : plan.stages()) {
            std::unique_ptr<Processor> processor = stage->open(schema, context_);
            FieldSet own(schema.size());
            processor->markUsed(own);
            addFields(used_, own);
            schema = stage->output(schema, *processor);

            const bool runsAhead = inStep_.empty() && processor->nature() != Processor::Nature::Effectful;
            (runsAhead ? ahead_ : inStep_).push_back(std::move(processor));

            widthAhead_ = runsAhead ? schema.size() : widthAhead_;
        }
        return schema;
    }

    [[nodiscard]] bool goesBySlices() const { return !inStep_.empty() || outlets_.needOrder(); }

    void pump() {
        using enum tbb::filter_mode;
        auto stages = tbb::make_filter<void, Parcel*>(serial_in_order, [this](tbb::flow_control& flow) {
            Parcel* parcel = claim();
            if (parcel == nullptr) {
                flow.stop();
            }
            return parcel;
        });
        const auto add = [&stages](tbb::filter_mode mode, Seconds WorkTimes::* time, auto work) {
            stages = stages & tbb::make_filter<Parcel*, Parcel*>(mode, [time, work](Parcel* parcel) {
                         timed(parcel->work.*time, [&] { work(*parcel); });
                         return parcel;
                     });
        };
        add(parallel, &WorkTimes::read, [this](Parcel& parcel) { reader_->parse(*parcel.block); });
        add(serial_in_order, &WorkTimes::read, [this](Parcel& parcel) { reader_->confirm(*parcel.block); });
        for (const auto& processor : ahead_) {
            add(processor->nature() == Processor::Nature::Pure ? parallel : serial_in_order, &WorkTimes::process,
                [&processor](Parcel& parcel) { process(*processor, parcel.block->batch); });
        }
        if (!goesBySlices()) {
            add(parallel, &WorkTimes::write, [this](Parcel& parcel) { encode(parcel.block->batch, parcel); });
        }
        const auto last =
            tbb::make_filter<Parcel*, void>(serial_in_order, [this](Parcel* parcel) { deliver(*parcel); });

        // Enough to keep every thread busy while one block is slow, and few enough to bound memory.
        const size_t blocksInFlight = 4 * context_.tuning.threads;
        try {
            tbb::parallel_pipeline(blocksInFlight, stages & last);
        } catch (const TooManySkips&) {
            // The skipped lines can be fixed only if it is known which content they came from.
            saveInputs();
            throw;
        }
        if (!reachedEnd_) {
            throw WasStopped();
        }
    }

    void finish(const Publication& publication) {
        saveInputs();
        tally_.finish();
        reader_->verify();
        if (stopsShort()) {
            return;
        }
        timed(step_.work.write, [this] { outlets_.finish(); });
        if (step_.counts.read == 0) {
            publication.refuseToReplaceWithNothing();
        }
    }

    void saveInputs() {
        if (const std::vector<InputRead> inputs = reader_->finish(); !inputs.empty()) {
            context_.journal.saveInputs(inputs);
        }
    }

    /// Also of a step that fails, where they may be what explains it.
    void takeNotes() {
        step_.notes = reader_->notes();
        for (std::string& note : step_.notes) {
            note = logLineOf(note);
            context_.journal.log(LogLevel::Info, note);
        }
    }

    Parcel* claim() {
        if (context_.stop->raised()) {
            return nullptr;
        }
        Parcel& parcel = takeParcel();
        timed(parcel.work.read, [&] { reachedEnd_ = !reader_->claim(*parcel.block); });
        return reachedEnd_ ? nullptr : &parcel;
    }

    [[nodiscard]] bool stopsShort() const { return context_.dryRun && !inStep_.empty(); }

    void encode(Batch& batch, Parcel& parcel) {
        outlets_.encode(batch, static_cast<size_t>(tbb::this_task_arena::current_thread_index()), parcel.encoded);
    }

    void deliver(Parcel& parcel) {
        step_.work += std::exchange(parcel.work, {});
        Batch& batch = parcel.block->batch;
        if (goesBySlices() && !stopsShort()) {
            Slicer slicer(batch, usedInStep_, std::exchange(inputDone_, batch.inputDone));
            while (Batch* slice = slicer.next(tally_.roomInChunk(), !inStep_.empty())) {
                runInStep(*slice, parcel);
                appendAndCount(*slice, parcel);
            }
        } else {
            appendAndCount(batch, parcel);
        }
        const std::scoped_lock lock(idleMutex_);
        idle_.push_back(&parcel);
    }

    void runInStep(Batch& slice, Parcel& parcel) {
        context_.stop->throwIfRaised();
        tally_.openChunk();
        for (const auto& processor : inStep_) {
            timed(step_.work.process, [&] { process(*processor, slice); });
        }
        timed(step_.work.write, [&] { encode(slice, parcel); });
    }

    void appendAndCount(Batch& batch, const Parcel& parcel) {
        timed(step_.work.write, [&] { outlets_.append(parcel.encoded); });
        step_.duration = watch_.elapsed();
        if (const uint64_t size = reader_->inputSize(); size > 0) {
            step_.progress = static_cast<double>(batch.inputDone) / static_cast<double>(size);
        }
        tally_.add(batch);
        context_.journal.noteProgress(step_);
        context_.listeners.notify(&Listener::onProgress, step_);
    }

    /// The one used last, whose memory is likeliest to be in this core's cache.
    Parcel& takeParcel() {
        const std::scoped_lock lock(idleMutex_);
        if (idle_.empty()) {
            return parcels_.emplace_back(
                Parcel{.block = reader_->makeBlock(used_), .encoded = std::vector<ByteBuffer>(outlets_.size())});
        }
        Parcel& parcel = *idle_.back();
        idle_.pop_back();
        return parcel;
    }

    const RunContext& context_;
    StepRun& step_;
    const Stopwatch& watch_;
    std::unique_ptr<Reader> reader_;
    std::vector<std::unique_ptr<Processor>> ahead_;
    std::vector<std::unique_ptr<Processor>> inStep_;
    /// How many columns there are after the stages that run ahead.
    size_t widthAhead_ = 0;
    FieldSet used_;
    FieldSet usedInStep_;
    Outlets outlets_;
    Tally tally_;
    bool reachedEnd_ = false;
    uint64_t inputDone_ = 0;

    std::deque<Parcel> parcels_;
    std::mutex idleMutex_;
    std::vector<Parcel*> idle_;
};

} // namespace

void pumpRecords(const ChunkPlan& plan, const RunContext& context, Publication& publication, StepRun& step,
                 const Stopwatch& watch) {
    // Whatever a stage does in parallel by itself stays within the run's threads too.
    tbb::task_arena(static_cast<int>(context.tuning.threads)).execute([&] {
        Pipeline(plan, context, publication, step, watch).run(publication);
    });
}

} // namespace batchdesk
