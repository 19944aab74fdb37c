#include "engine/embed/lambdas.h"

#include "engine/readers/row_reader.h"

#include <algorithm>

namespace batchdesk {
namespace {

class FunctionSource final : public RowSource {
public:
    FunctionSource(Schema schema, NextRecord next) : schema_(std::move(schema)), next_(std::move(next)) {}

    [[nodiscard]] std::vector<ColumnSpec> columns() const override {
        std::vector<ColumnSpec> specs(schema_.size());
        std::ranges::transform(schema_, specs.begin(), [](const Field& field) { return ColumnSpec{.field = field}; });
        return specs;
    }

    bool next(Cells& cells) override {
        values_ = next_();
        if (values_) {
            cells.assign(values_->begin(), values_->end());
        }
        return values_.has_value();
    }

private:
    Schema schema_;
    NextRecord next_;
    std::optional<std::vector<std::string>> values_;
};

Schema extended(Schema schema, const Schema& added) {
    schema.insert(schema.end(), added.begin(), added.end());
    return schema;
}

class FunctionProcessor final : public Processor {
public:
    FunctionProcessor(std::function<void(Record&)> process, const Schema& input, const Schema& added, Nature nature)
        : process_(std::move(process)), inputWidth_(input.size()), output_(extended(input, added)), nature_(nature) {}

    [[nodiscard]] Nature nature() const override { return nature_; }

    void process(Batch& batch) override {
        batch.columns.resize(inputWidth_);
        for (const Field& field : std::span(output_).subspan(inputWidth_)) {
            Column& column = batch.columns.emplace_back(field.type);
            column.reset(batch.rowCount());
            std::ranges::fill(column.nullFlags(), 1);
        }
        Selection kept;
        for (const Row row : batch.selection) {
            Record record(output_, batch, row);
            process_(record);
            if (!record.isFiltered()) {
                kept.push_back(row);
            }
        }
        batch.selection = std::move(kept);
    }

private:
    std::function<void(Record&)> process_;
    size_t inputWidth_;
    Schema output_;
    Nature nature_;
};

} // namespace

ReaderPlan planReader(const std::string& name, const Schema& columns, NextRecord next) {
    return {.schema = columns, .open = [name, columns, next = std::move(next)](const RunContext& context) {
                return makeRowReader(std::make_unique<FunctionSource>(columns, next), name, context);
            }};
}

ProcessorPlan planProcessor(std::function<void(Record&)> process, const Schema& added, Processor::Nature nature) {
    return {.transform = [added](const Schema& input) { return extended(input, added); },
            .open =
                [process = std::move(process), added, nature](const Schema& input, const RunContext&) {
                    return std::make_unique<FunctionProcessor>(process, input, added, nature);
                },
            .reach = nature == Processor::Nature::Effectful ? ProcessorPlan::Reach::HasEffects
                                                            : ProcessorPlan::Reach::OnlyItsRecords};
}

} // namespace batchdesk
