#include "engine/pipeline/rehearsal.h"

#include "engine/pipeline/isolation.h"
#include "engine/pipeline/outlets.h"
#include "engine/system/phrase.h"
#include "engine/system/secrets.h"

namespace batchdesk {
namespace {

class Rehearsal final : public RecordForm {
public:
    Rehearsal(ChunkPlan plan, const Scope& scope, const Path& root, std::span<const std::string> files,
              const std::string& file)
        : plan_(std::move(plan)), form_(plan_.reader.openForm(root, files, file)), isolation_(scope, root) {
        try {
            openStages();
        } catch (const std::runtime_error& error) {
            problem_ = secrets::conceal(error.what()); // A line can still be dismissed.
        }
    }

    std::optional<SkipReason> read(std::string_view text) override {
        if (std::optional<SkipReason> reason = form_->read(text)) {
            return reason;
        }
        try {
            return problem_.empty() ? takeThroughStages(text) : uncheckable(problem_);
        } catch (const std::runtime_error& error) {
            return uncheckable(error.what());
        }
    }

    [[nodiscard]] bool checksEverything() const override { return checksEverything_; }
    [[nodiscard]] Schema schema() const override { return form_->schema(); }
    [[nodiscard]] std::span<const Column> columns() const override { return form_->columns(); }
    std::vector<RecordField> fields(std::string_view text) override { return form_->fields(text); }
    std::string withField(std::string_view text, size_t field, std::string_view value) override {
        return form_->withField(text, field, value);
    }
    std::string withFieldsJoined(std::string_view text, size_t field) override {
        return form_->withFieldsJoined(text, field);
    }
    [[nodiscard]] bool isLabelledTotal(std::string_view text) const override { return form_->isLabelledTotal(text); }

private:
    static SkipReason uncheckable(std::string_view why) {
        return {.text = phrase("The line cannot be checked. %1", why)};
    }

    void openStages() {
        Schema schema = form_->schema();
        for (const ProcessorPlan* stage : plan_.stages()) {
            std::unique_ptr<Processor> processor = stage->open(schema, isolation_.context);
            if (processor->nature() == Processor::Nature::Effectful) {
                return;
            }
            // What `dedupe` remembered of one try would filter the next.
            if (Schema output = stage->output(schema, *processor);
                processor->nature() == Processor::Nature::Pure || output != schema) {
                processors_.push_back(std::move(processor));
                schema = std::move(output);
            }
        }
        for (const WriterPlan& writer : plan_.writers) {
            queries_.push_back(writer.bind(schema));
        }
        checksEverything_ =
            std::ranges::none_of(plan_.writers, [](const WriterPlan& writer) { return writer.target.has_value(); });
    }

    std::optional<SkipReason> takeThroughStages(std::string_view text) {
        Batch batch;
        batch.columns.assign(form_->columns().begin(), form_->columns().end());
        batch.origins = {{.end = static_cast<uint32_t>(text.size())}};
        batch.selection = {0};
        batch.text = text;
        for (const auto& processor : processors_) {
            processor->process(batch);
            batch.settleSkips();
        }
        Frame frame = frameOf(batch, isolation_.context.scope);
        for (size_t i = 0; i < queries_.size(); ++i) {
            const Projection projection = project(queries_[i], frame, batch.selection);
            skipFailures(batch, frame);
            const TableView table = viewOf(projection, batch);
            if (batch.skips.empty() && !queries_[i].summarises()) {
                for (Refusal& refusal : plan_.writers[i].screen(queries_[i].schema, table)) {
                    batch.skipRow(refusal.row, std::move(refusal.reason));
                }
            }
        }
        return batch.skips.empty() ? std::nullopt : std::optional(batch.skips.front().reason);
    }

    ChunkPlan plan_;
    std::unique_ptr<RecordForm> form_;
    Isolation isolation_;
    std::string problem_;
    bool checksEverything_ = false;
    std::vector<std::unique_ptr<Processor>> processors_;
    std::vector<Query> queries_;
};

} // namespace

std::unique_ptr<RecordForm> openRehearsal(const Step& step, const Scope& scope, const Path& root,
                                          std::span<const std::string> files, const std::string& file) {
    return std::make_unique<Rehearsal>(std::get<ChunkPlan>(step.plan), scope, root, files, file);
}

} // namespace batchdesk
