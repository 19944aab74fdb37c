#include "engine/http/call.h"
#include "engine/processors/kinds.h"
#include "engine/system/phrase.h"

namespace batchdesk {
namespace {

class Http final : public Processor {
public:
    Http(http::RequestTemplate request, Schema input, const RunContext& context)
        : input_(std::move(input)), request_(std::move(request)), caller_(context), context_(context) {}

    [[nodiscard]] Nature nature() const override { return Nature::Effectful; }
    void markUsed(FieldSet& used) const override { used = request_.usedOf(input_); }

    void process(Batch& batch) override {
        batch.columns.resize(input_.size());
        Column status(Type{.kind = TypeKind::Integer});
        Column body(Type{});
        status.reset(batch.rowCount());
        body.reset(batch.rowCount());
        for (const Row row : batch.selection) {
            try {
                const Response response = call(batch, row);
                status.values<int64_t>()[row] = response.status;
                body.values<std::string_view>()[row] = batch.arena.keep(response.body);
            } catch (const http::Unsuccessful& failure) {
                batch.skipRow(row, {.cause = SkipCause::Request, .text = failure.what()});
            }
        }
        batch.columns.push_back(std::move(status));
        batch.columns.push_back(std::move(body));
    }

private:
    Response call(const Batch& batch, Row row) {
        const http::Request request =
            request_.fill(context_.scope, {.schema = &input_, .columns = batch.columns, .row = row});
        Retrier& retrier = *context_.step.retrier;
        try {
            const Origin origin = batch.origins[row];
            const int64_t reused = context_.step.requests->reused;
            Response response = retrier.persist([&] { return caller_.call(request, batch.asRead(origin)); });
            if (context_.step.requests->reused > reused && batch.asRead(origin) != batch.raw(origin)) {
                context_.say(phrase("The request for line %1 succeeded in an earlier run, and is not sent again. If "
                                    "that was before the line was fixed, the server has not had the fix.",
                                    batch.firstLine + origin.line),
                             LogLevel::Warning);
            }
            return response;
        } catch (const GaveUp& failure) {
            if (retrier.policy().thenSkips) {
                throw http::Unsuccessful(failure.what());
            }
            throw GaveUp(phrase("On line %1: %2", batch.firstLine + batch.origins[row].line, failure.what()));
        }
    }

    Schema input_;
    http::RequestTemplate request_;
    http::Caller caller_;
    const RunContext& context_;
};

ProcessorPlan planHttp(const Options& options) {
    const http::RequestTemplate request(options, Template::Style::LooseWithColumns);
    return {.transform =
                [request](Schema schema) {
                    std::ignore = request.usedOf(schema);
                    for (const Field& added : {Field{.name = "status", .type = {.kind = TypeKind::Integer}},
                                               Field{.name = "body", .type = {}}}) {
                        // The record's own column must not be lost, and a second call has to be possible.
                        schema.push_back(added);
                        for (int number = 1; findField({schema.begin(), schema.end() - 1}, schema.back().name);
                             ++number) {
                            schema.back().name = concat("http_", added.name, number > 1 ? concat('_', number) : "");
                        }
                    }
                    return schema;
                },
            .open = [request](const Schema& input,
                              const RunContext& context) { return std::make_unique<Http>(request, input, context); },
            .reach = ProcessorPlan::Reach::HasEffects};
}

} // namespace

Kind<ProcessorPlan> httpProcessorKind() {
    OptionSpecs options = {
        {.name = "url",
         .help = "The address, in which {COLUMN} stands for the record's value.",
         .look = {.label = "Address", .isCommon = true, .example = "https://example.com/orders/{id}"}},
        {.name = "url_from",
         .help = "In place of `url`: the column that holds the whole address.",
         .look = {.label = "Or from the column", .meaning = Meaning::Column, .isCommon = true}}};
    std::ranges::copy(http::RequestTemplate::options(), std::back_inserter(options));
    return {.name = "http",
            .title = "Call a web service",
            .help =
                "Sends a request for each record, one at a time, and adds the columns `status` and `body`. If those "
                "names are taken, they are `http_status` and `http_body`, then `http_status_2` and so on.",
            .options = options,
            .plan = planHttp};
}

} // namespace batchdesk
