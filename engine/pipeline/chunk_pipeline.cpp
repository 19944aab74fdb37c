#include "engine/pipeline/chunk_pipeline.h"

#include "engine/pipeline/tally.h"

#include <oneapi/tbb/info.h>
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

class Pipeline {
public:
    Pipeline(const ChunkPlan& plan, const RunContext& context, Publication& publication, StepRun& step)
        : context_(context), step_(step), tally_(plan, context, step), reader_(plan.reader.open(context)) {
        Schema schema = reader_->schema();
        used_.assign(schema.size(), !plan.processors.empty());
        for (const ProcessorPlan& processor : plan.processors) {
            processors_.push_back(processor.open(schema, context));
            schema = processor.transform(schema);
        }
        for (const WriterPlan& writer : plan.writers) {
            writers_.push_back(writer.open(schema, context, publication));
            if (processors_.empty()) {
                writers_.back()->markUsed(used_);
            }
        }
    }

    /// Returns false if it was stopped first.
    bool pump() {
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
                         const Stopwatch watch;
                         work(*parcel);
                         parcel->work.*time += watch.elapsed();
                         return parcel;
                     });
        };
        add(parallel, &WorkTimes::read, [this](Parcel& parcel) { reader_->parse(*parcel.block); });
        add(serial_in_order, &WorkTimes::read, [this](Parcel& parcel) { reader_->confirm(*parcel.block); });
        if (context_.mender != nullptr) {
            add(serial_in_order, &WorkTimes::read,
                [this](Parcel& parcel) { context_.mender->mend(parcel.block->batch, used_); });
        }
        for (const auto& processor : processors_) {
            add(processor->nature() == Processor::Nature::Pure ? parallel : serial_in_order, &WorkTimes::process,
                [&processor](Parcel& parcel) {
                    processor->process(parcel.block->batch);
                    parcel.block->batch.settleSkips();
                });
        }
        add(parallel, &WorkTimes::write, [this](Parcel& parcel) { encode(parcel); });
        const auto last =
            tbb::make_filter<Parcel*, void>(serial_in_order, [this](Parcel* parcel) { deliver(*parcel); });

        // Enough to keep every thread busy while one block is slow, and few enough to bound memory.
        const size_t blocksInFlight = 4 * context_.tuning.threads;
        try {
            tbb::parallel_pipeline(blocksInFlight, stages & last);
        } catch (const TooManySkips&) {
            // The skipped lines can be fixed only if it is known which content they came from.
            if (const std::optional<InputVersion> input = reader_->finish()) {
                context_.journal.saveInput(*input, {});
            }
            throw;
        }
        return reachedEnd_;
    }

    void finish(const Publication& publication) {
        if (const std::optional<InputVersion> input = reader_->finish()) {
            context_.journal.saveInput(*input,
                                       context_.mender != nullptr ? context_.mender->finish(*input) : FixDigest{});
        }
        tally_.finish();
        if (step_.counts.read == 0) {
            publication.refuseToReplaceWithNothing();
        }
        const Stopwatch watch;
        for (const auto& writer : writers_) {
            writer->prepare();
        }
        step_.work.write += watch.elapsed();
        step_.duration = watch_.elapsed();
    }

private:
    Parcel* claim() {
        if (context_.stop.raised()) {
            return nullptr;
        }
        Parcel& parcel = takeParcel();
        reachedEnd_ = !reader_->claim(*parcel.block);
        return reachedEnd_ ? nullptr : &parcel;
    }

    void encode(Parcel& parcel) {
        const auto worker = static_cast<size_t>(tbb::this_task_arena::current_thread_index());
        for (size_t i = 0; i < writers_.size(); ++i) {
            parcel.encoded[i].clear();
            writers_[i]->encode(parcel.block->batch, worker, parcel.encoded[i]);
        }
    }

    void deliver(Parcel& parcel) {
        const Stopwatch watch;
        for (size_t i = 0; i < writers_.size(); ++i) {
            writers_[i]->append(parcel.encoded[i].view());
        }
        parcel.work.write += watch.elapsed();
        step_.work += std::exchange(parcel.work, {});
        step_.duration = watch_.elapsed();
        if (const uint64_t size = reader_->inputSize(); size > 0) {
            step_.progress = static_cast<double>(parcel.block->batch.inputDone) / static_cast<double>(size);
        }
        tally_.add(parcel.block->batch);
        context_.journal.noteProgress(step_);
        context_.listeners.notify(&Listener::onProgress, step_);

        const std::scoped_lock lock(idleMutex_);
        idle_.push_back(&parcel);
    }

    /// The one used last, whose memory is likeliest to be in this core's cache.
    Parcel& takeParcel() {
        const std::scoped_lock lock(idleMutex_);
        if (idle_.empty()) {
            return parcels_.emplace_back(
                Parcel{.block = reader_->makeBlock(used_), .encoded = std::vector<ByteBuffer>(writers_.size())});
        }
        Parcel& parcel = *idle_.back();
        idle_.pop_back();
        return parcel;
    }

    const RunContext& context_;
    StepRun& step_;
    Stopwatch watch_;
    Tally tally_;
    std::unique_ptr<Reader> reader_;
    std::vector<std::unique_ptr<Processor>> processors_;
    std::vector<std::unique_ptr<Writer>> writers_;
    FieldSet used_;
    bool reachedEnd_ = false;

    std::deque<Parcel> parcels_;
    std::mutex idleMutex_;
    std::vector<Parcel*> idle_;
};

} // namespace

size_t Tuning::availableThreads() {
    return static_cast<size_t>(tbb::info::default_concurrency());
}

bool pumpRecords(const ChunkPlan& plan, const RunContext& context, Publication& publication, StepRun& step) {
    // Whatever a stage does in parallel by itself stays within the run's threads too.
    return tbb::task_arena(static_cast<int>(context.tuning.threads)).execute([&] {
        Pipeline pipeline(plan, context, publication, step);
        if (!pipeline.pump()) {
            return false;
        }
        pipeline.finish(publication);
        return true;
    });
}

} // namespace batchdesk
