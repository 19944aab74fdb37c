#include "engine/pipeline/outlets.h"

#include "engine/system/phrase.h"

#include <algorithm>

namespace batchdesk {
namespace {

/// Leaves out what has been skipped since the projections were made.
void dropSkipped(std::span<Projection> projections, const Batch& batch) {
    for (Projection& projection : projections) {
        if (projection.rows && !batch.skips.empty()) {
            Selection remaining;
            std::ranges::set_intersection(*projection.rows, batch.selection, std::back_inserter(remaining));
            projection.rows = std::move(remaining);
        }
    }
}

void skipRefused(Batch& batch, std::vector<Refusal> refusals, std::span<Projection> projections) {
    for (Refusal& refusal : refusals) {
        batch.skipRow(refusal.row, std::move(refusal.reason));
    }
    if (!refusals.empty()) {
        batch.settleSkips();
        dropSkipped(projections, batch);
    }
}

void filterUnwanted(Batch& batch, std::span<const Projection> projections) {
    Selection wanted;
    for (const Projection& projection : projections) {
        if (!projection.rows) {
            return;
        }
        Selection both;
        std::ranges::set_union(wanted, *projection.rows, std::back_inserter(both));
        wanted = std::move(both);
    }
    if (!projections.empty()) {
        batch.selection = std::move(wanted);
    }
}

} // namespace

TableView viewOf(const Projection& projection, const Batch& batch) {
    return {.columns = projection.values, .rows = projection.rows ? *projection.rows : batch.selection};
}

Outlets::Outlets(std::span<const WriterPlan> plans, const Schema& input, const RunContext& context,
                 Publication& publication)
    : context_(context) {
    for (const WriterPlan& plan : plans) {
        Outlet& outlet = outlets_.emplace_back(Outlet{.plan = &plan, .query = plan.bind(input)});
        if (outlet.query.summarises()) {
            outlet.summary = std::make_unique<Summary>(outlet.query, context.tuning.threads, context.keyMemory);
        }
        if (plan.target) {
            target_ = &publication.add(plan.target->open(outlet.query.schema, context));
        } else {
            outlet.writer = plan.open(outlet.query.schema, context, publication);
        }
    }
}

void Outlets::markUsed(FieldSet& used) const {
    for (const Outlet& outlet : outlets_) {
        addFields(used, outlet.query.used);
    }
}

bool Outlets::needOrder() const {
    return std::ranges::any_of(outlets_,
                               [](const Outlet& outlet) { return !outlet.writer || outlet.writer->isSeenAtOnce(); });
}

void Outlets::encode(Batch& batch, size_t worker, std::span<ByteBuffer> encoded) {
    Frame frame = frameOf(batch, context_.scope);
    std::vector<Projection> projections(outlets_.size());
    std::ranges::transform(outlets_, projections.begin(),
                           [&](const Outlet& outlet) { return project(outlet.query, frame, batch.selection); });
    skipFailures(batch, frame);
    dropSkipped(projections, batch);
    screen(batch, projections);
    offerToTarget(batch, projections);
    for (size_t i = 0; i < outlets_.size(); ++i) {
        encoded[i].clear();
        if (const Outlet& outlet = outlets_[i]; outlet.summary) {
            outlet.summary->add(viewOf(projections[i], batch), worker);
        } else if (outlet.writer) {
            outlet.writer->encode(viewOf(projections[i], batch), encoded[i]);
        }
    }
    filterUnwanted(batch, projections);
}

void Outlets::offerToTarget(Batch& batch, std::span<Projection> projections) {
    for (size_t i = 0; i < outlets_.size(); ++i) {
        if (!outlets_[i].writer && !outlets_[i].summary) {
            skipRefused(batch, target_->write(viewOf(projections[i], batch)), projections);
        }
    }
}

void Outlets::screen(Batch& batch, std::span<Projection> projections) const {
    for (size_t i = 0; i < outlets_.size(); ++i) {
        if (const Outlet& outlet = outlets_[i]; !outlet.summary) {
            skipRefused(batch, outlet.plan->screen(outlet.query.schema, viewOf(projections[i], batch)), projections);
        }
    }
}

void Outlets::append(std::span<const ByteBuffer> encoded) {
    for (size_t i = 0; i < outlets_.size(); ++i) {
        if (encoded[i].size() > 0) {
            outlets_[i].writer->append(encoded[i].view());
        }
    }
}

int64_t Outlets::endChunk() {
    return target_ != nullptr ? target_->endChunk() : 0;
}

void Outlets::finish() {
    for (Outlet& outlet : outlets_) {
        if (outlet.summary) {
            writeSummary(outlet);
        }
        if (outlet.writer) {
            outlet.writer->finish();
        }
    }
    if (target_ != nullptr) {
        target_->prepare();
    }
}

void Outlets::writeSummary(Outlet& outlet) {
    ByteBuffer encoded;
    outlet.summary->finish(context_.scope, [&](const TableView& table) {
        context_.stop->throwIfRaised();
        const std::vector<Refusal> refusals =
            outlet.writer ? outlet.plan->screen(outlet.query.schema, table) : target_->write(table);
        if (!refusals.empty()) {
            throw Fault(phrase("A row of the summary cannot be written, and it stands for more than one record that "
                               "could be skipped. %1",
                               refusals.front().reason.text));
        }
        if (outlet.writer) {
            encoded.clear();
            outlet.writer->encode(table, encoded);
            outlet.writer->append(encoded.view());
        }
    });
}

} // namespace batchdesk
