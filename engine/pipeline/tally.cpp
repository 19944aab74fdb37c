#include "engine/pipeline/tally.h"

#include "engine/system/phrase.h"
#include "engine/system/secrets.h"

#include <algorithm>

namespace batchdesk {

Tally::Tally(const ChunkPlan& plan, const RunContext& context, StepRun& step, std::function<void()> commitChunk)
    : limit_(plan.skipLimit),
      context_(context),
      step_(step),
      commitChunk_(std::move(commitChunk)),
      chunkSize_(context.tuning.chunk.value_or(plan.chunk)) {}

void Tally::add(Batch& batch) {
    nextRow_ = 0;
    nextSelected_ = 0;
    for (Skip& skip : batch.skips) {
        addRowsBefore(batch, skip.row);
        addSkip(batch, skip);
    }
    addRowsBefore(batch, static_cast<Row>(batch.rowCount()));
}

void Tally::addRowsBefore(const Batch& batch, Row end) {
    while (nextRow_ < end) {
        openChunk();
        const int64_t rows = std::min<int64_t>(end - nextRow_, chunkSize_ - inChunk_);
        nextRow_ += static_cast<Row>(rows);
        const std::span<const Row> rest = std::span(batch.selection).subspan(nextSelected_);
        const std::span<const Row> candidates = rest.first(std::min(rest.size(), static_cast<size_t>(rows)));
        const int64_t selected = std::ranges::lower_bound(candidates, nextRow_) - candidates.begin();
        nextSelected_ += static_cast<size_t>(selected);

        if (selected > 0) {
            step_.lastGoodLine = batch.firstLine + batch.origins[batch.selection[nextSelected_ - 1]].line;
        }
        step_.counts += {.read = rows, .written = selected, .filtered = rows - selected};
        inChunk_ += rows;
        if (inChunk_ == chunkSize_) {
            closeChunk();
        }
    }
}

void Tally::addSkip(const Batch& batch, Skip& skip) {
    openChunk();
    nextRow_ += skip.hasRow ? 1 : 0;
    if (skip.isFiltered) {
        step_.counts += {.read = 1, .filtered = 1};
    } else {
        reportSkip(batch, skip);
    }
    if (++inChunk_ == chunkSize_) {
        closeChunk();
    }
}

void Tally::reportSkip(const Batch& batch, Skip& skip) {
    step_.counts += {.read = 1, .skipped = 1};
    SkippedRecord record{.step = step_.name,
                         .file = std::string(batch.file),
                         .line = batch.firstLine + skip.origin.line,
                         .reason = std::move(skip.reason),
                         .raw = std::string(batch.raw(skip.origin)),
                         .before = skip.origin.before};
    record.reason.text = secrets::conceal(std::move(record.reason.text));
    if (Reason& reason = reasons_[{record.reason.cause, record.reason.column}]; reason.count++ == 0) {
        reason.position = reasons_.size();
        reason.example = context_.step.inputs.size() > 1
                             ? phrase("line %1 of %2: %3", record.line, record.file, record.reason.text)
                             : phrase("line %1: %2", record.line, record.reason.text);
    }
    context_.listeners.notify(&Listener::onSkip, record);
    context_.journal.noteSkip(std::move(record));
    checkLimit([this] { limit_.checkCount(step_.counts.skipped); });
}

std::string Tally::commonestReason() const {
    const Reason& reason =
        std::ranges::max_element(reasons_, [](const auto& a, const auto& b) {
            return std::pair(a.second.count, b.second.position) < std::pair(b.second.count, a.second.position);
        })->second;
    return step_.counts.skipped == 1
               ? phrase(" The record is on %1", reason.example)
               : phrase(" The commonest reason (%1) is that of %2", counted(reason.count, "record"), reason.example);
}

void Tally::finish() {
    checkLimit([this] { limit_.checkShare(step_.counts); });
    if (chunkIsOpen_) {
        closeChunk();
    }
}

void Tally::openChunk() {
    if (!std::exchange(chunkIsOpen_, true)) {
        context_.listeners.notify(&Listener::beforeChunk, step_);
    }
}

void Tally::closeChunk() {
    commitChunk_();
    chunkIsOpen_ = false;
    inChunk_ = 0;
    ++step_.counts.chunks;
    context_.listeners.notify(&Listener::afterChunk, step_);
}

void Tally::abandonChunk(std::string_view cause) {
    if (std::exchange(chunkIsOpen_, false)) {
        StepRun failed = step_;
        failed.message = secrets::conceal(std::string(cause));
        context_.listeners.notify(&Listener::onChunkError, failed);
    }
}

void Tally::checkLimit(const std::function<void()>& check) const {
    try {
        check();
    } catch (const Fault& exceeded) {
        throw TooManySkips(exceeded.what() + commonestReason());
    }
}

} // namespace batchdesk
