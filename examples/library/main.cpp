// A program that links the engine: batchdesk-example WORKSPACE

#include "engine/embed/lambdas.h"
#include "engine/job/job_file.h"
#include "engine/workspace/run_text.h"
#include "engine/workspace/workspace.h"

#include <iostream>

using namespace batchdesk;

namespace {

/// A reader that job files can name, with a key of its own.
Kind<ReaderPlan> countKind() {
    return {.name = "count",
            .help = "Counts from 1.",
            .options = {{.name = "to", .type = OptionType::Integer, .help = "The last number.", .required = true}},
            .plan = [](const Options& options) {
                return planReader("count", {{.name = "n", .type = {.kind = TypeKind::Integer}}},
                                  [n = int64_t{0}, to = options.integer("to", 0, INT64_MAX)]() mutable {
                                      return ++n <= to ? std::optional(std::vector{std::to_string(n)}) : std::nullopt;
                                  });
            }};
}

class Reporter final : public Listener {
public:
    void afterStep(const StepRun& step) override {
        std::cout << step.name << ": " << step.counts.chunks << " chunks\n";
    }
    void onLog(const std::string& line) override { std::cout << line << '\n'; }
};

constexpr std::string_view squaresJob = R"(
[[step]]
name = "squares"
chunk = 4
read = { type = "count", to = 10 }
write = [{ type = "csv", path = "output/squares_{date}.csv" }]
)";

Job makeJob() {
    Catalog catalog = builtInCatalog();
    catalog.readers.push_back(countKind());
    Job job = parseJob("squares", squaresJob, "squares.toml", catalog);

    const auto squareOddNumbers = [](Record& record) {
        const int64_t n = record.integer("n").value_or(0);
        n % 2 == 0 ? record.filter() : record.set("square", n * n);
    };
    std::get<ChunkPlan>(job.steps.front().plan)
        .processors.push_back(
            planProcessor(squareOddNumbers, {{.name = "square", .type = {.kind = TypeKind::Integer}}}));

    job.steps.push_back({.name = "countdown", .plan = planTask([left = 3](const RunContext& context) mutable {
                                                  context.say(std::to_string(left));
                                                  return --left > 0 ? Tasklet::Progress::Continuable
                                                                    : Tasklet::Progress::Finished;
                                              })});
    return job;
}

} // namespace

int main(int argc, char* argv[]) {
    try {
        const Path root = argc > 1 ? argv[1] : "workspace";
        Workspace::create(root);
        Reporter reporter;
        const Run run = Workspace(root).run(makeJob(), std::chrono::year(2024) / 3 / 15, {.listeners = {&reporter}});
        std::cout << summaryLine(run) << '\n';
        return run.status == RunStatus::Success ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
