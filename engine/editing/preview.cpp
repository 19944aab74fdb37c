#include "engine/editing/preview.h"

#include "engine/job/job_file.h"
#include "engine/options/dated_files.h"
#include "engine/system/phrase.h"
#include "engine/system/secrets.h"
#include "engine/toml/document.h"
#include "engine/toml/values.h"

#include <ranges>

namespace batchdesk {
namespace {

/// Which of a step's stages are wanted.
struct Reach {
    size_t processors = 0;
    std::optional<size_t> writer{};
};

Reach reachOf(const JobPart& part, const OptionValue& step) {
    const size_t all = innerValuesOfEntry(step, "process").size();
    switch (part.role) {
    case Role::Reader: return {};
    case Role::Processor: return {.processors = std::min(part.path.position().value_or(0) + 1, all)};
    case Role::Writer: return {.processors = all, .writer = part.path.position()};
    default: return {.processors = all};
    }
}

/// A job of just those stages, whose values keep their places.
OptionValue pruned(const OptionValue& document, const OptionValue& step, Reach reach) {
    const std::string name = textOfEntry(step, "name");
    OptionValue stages = tableValue({{"name", textValue(name.empty() ? "step" : name)}});
    stages.place = step.place;
    const auto copy = [](const OptionValue& from, std::string_view key, OptionValue& to) {
        if (const OptionValue* value = findEntry(from, key)) {
            setEntry(to, key, *value);
        }
    };
    copy(step, "read", stages);
    if (const auto processors = innerValuesOfEntry(step, "process").first(reach.processors); !processors.empty()) {
        setEntry(stages, "process", listValue({processors.begin(), processors.end()}));
    }
    if (const auto writers = innerValuesOfEntry(step, "write"); reach.writer && *reach.writer < writers.size()) {
        setEntry(stages, "write", listValue({writers[*reach.writer]}));
    }
    OptionValue job = tableValue({{"step", listValue({stages})}});
    for (const std::string_view key : {"params", "known_as", "repeatable"}) {
        copy(document, key, job);
    }
    return job;
}

/// Notes the columns that pass it.
ProcessorPlan spyOn(Schema& seen) {
    struct Spy final : Processor {
        [[nodiscard]] Nature nature() const override { return Nature::Pure; }
        void markUsed(FieldSet& /*used*/) const override {}
        void process(Batch& /*batch*/) override {}
    };
    return {.open = [&seen](const Schema& schema, const RunContext&) {
        seen = schema;
        return std::make_unique<Spy>();
    }};
}

class Previewer {
public:
    Previewer(Workspace& workspace, const PreviewRequest& request, const StopFlag& stop)
        : workspace_(workspace), request_(request), stop_(stop), document_(parseToml(request.text)) {
        preview_.date = request.date;
    }

    Preview run() {
        const OptionValue* step = request_.part.path.first(2).findIn(document_);
        if (step == nullptr || !isTable(*step) || findEntry(*step, "read") == nullptr) {
            return preview_;
        }
        try {
            const Reach wanted = reachOf(request_.part, *step);
            for (Reach reach = wanted; !attempt(*step, reach) && (reach.writer || reach.processors > 0);) {
                reach = {.processors = reach.processors - (reach.writer ? 0 : 1)};
                preview_.shortfall = Preview::Shortfall::Mistake;
            }
            if (preview_.file.empty() && preview_.mistake) {
                showFileAlone(*step);
            }
        } catch (const Fault& fault) {
            preview_.trial.problem = secrets::conceal(fault.what());
        }
        return preview_;
    }

private:
    /// False if one of the stages has a mistake.
    bool attempt(const OptionValue& step, Reach reach) {
        try {
            const Job job = planJob(request_.job, pruned(document_, step, reach), workspace_.jobs().catalog());
            ChunkPlan plan = std::get<ChunkPlan>(job.steps.front().plan);
            takeDeclaredInput(plan);
            std::vector<std::string> files = findFiles(job, *findEntry(step, "read"));
            if (!files.empty() || !plan.reader.input) {
                tryStages(std::move(plan), std::move(files));
            }
            return true;
        } catch (const OptionError& error) {
            preview_.mistake = Mistake::of(error, document_);
            return false;
        }
    }

    /// Whether the part itself is the last of those stages, and so is given what comes before the last.
    [[nodiscard]] bool endsWithProcessor() const { return request_.part.role == Role::Processor && !preview_.mistake; }

    void takeDeclaredInput(const ChunkPlan& plan) {
        std::optional<Schema> schema = plan.reader.schema;
        for (size_t stage = 0; schema && stage + (endsWithProcessor() ? 1 : 0) < plan.processors.size(); ++stage) {
            schema = plan.processors[stage].output(*schema);
        }
        preview_.input = schema.value_or(Schema());
    }

    void tryStages(ChunkPlan plan, std::vector<std::string> files) {
        const ChunkPlan planned = plan;
        // What each processor is given, and then the writer.
        std::vector<Schema> given(planned.processors.size() + 1);
        plan.processors = {spyOn(given.front())};
        size_t tried = 0;
        for (; tried < planned.processors.size() && planned.processors[tried].reach != ProcessorPlan::Reach::HasEffects;
             ++tried) {
            plan.processors.push_back(planned.processors[tried]);
            plan.processors.push_back(spyOn(given[tried + 1]));
        }
        if (tried < planned.processors.size()) {
            plan.writers.clear();
            preview_.shortfall = Preview::Shortfall::Call;
        }
        constexpr size_t shownRows = 200;
        preview_.trial = tryFirstRecords(std::move(plan),
                                         {.root = workspace_.folders().root,
                                          .day = {.job = request_.job, .date = preview_.date},
                                          .files = std::move(files),
                                          .stop = stop_},
                                         shownRows);

        // Columns that only the input can tell have been checked just now, but a step does not say which key it was.
        for (size_t stage = 0; stage < planned.processors.size() && !given[stage].empty(); ++stage) {
            const std::optional<Schema> output = planned.processors[stage].output(given[stage]);
            given[stage + 1] = output.value_or(given[stage + 1]);
        }
        if (!planned.writers.empty() && !given.back().empty()) {
            std::ignore = planned.writers.front().bind(given.back());
        }
        if (const Schema& input = given[given.size() - (endsWithProcessor() && given.size() > 1 ? 2 : 1)];
            !input.empty()) {
            preview_.input = input;
        }
    }

    std::vector<std::string> findFiles(const Job& job, const OptionValue& reader) {
        const Step& step = job.steps.front();
        if (step.input() == nullptr) {
            return {};
        }
        std::vector<std::string> files = workspace_.inputsOf(job, step, preview_.date);
        std::set<Date> others =
            files.empty() ? datesWithFiles(step.input()->path, workspace_.folders().root, job.name) : std::set<Date>();
        if (const std::optional<Date> latest = files.empty() ? workspace_.latestDate(job.name) : std::nullopt) {
            // Its file may have been archived, and the last days' may never have come.
            others.merge(DateRange{.first = *latest - std::chrono::days(7), .last = *latest}.dates());
        }
        for (auto date = others.rbegin(); date != others.rend() && files.empty(); ++date) {
            files = workspace_.inputsOf(job, step, *date);
            preview_.date = files.empty() ? preview_.date : *date;
        }
        if (files.empty()) {
            preview_.trial.problem =
                phrase("There is no file such as %1 to show.",
                       step.input()->path.expand({.day = {.job = job.name, .date = preview_.date}}));
            return files;
        }
        preview_.fileCount = files.size();
        constexpr size_t mostFiles = 50;
        files.resize(std::min(files.size(), mostFiles));
        preview_.file = files.front();
        preview_.head = FileHead::read(workspace_.folders().root, preview_.file, reader);
        return files;
    }

    /// A reader that is not right yet, such as one without its columns, is best put right with the file in view.
    void showFileAlone(OptionValue step) {
        const OptionValue reader = *findEntry(step, "read");
        const OptionValue* path = (KeyPath() / "path").findIn(reader);
        if (path == nullptr) {
            return;
        }
        setEntry(step, "read", tableValue({{"type", textValue("csv")}, {"path", *path}}));
        try {
            findFiles(planJob(request_.job, pruned(document_, step, {}), workspace_.jobs().catalog()), reader);
        } catch (const OptionError&) { // NOLINT(bugprone-empty-catch): it is the mistake that has been found already.
        }
    }

    Workspace& workspace_;
    const PreviewRequest& request_;
    const StopFlag& stop_;
    OptionValue document_;
    Preview preview_;
};

} // namespace

Preview preview(Workspace& workspace, const PreviewRequest& request, const StopFlag& stop) {
    return Previewer(workspace, request, stop).run();
}

Trial dryRun(Workspace& workspace, const JobDraft& draft, const JobDate& day, const StopFlag& stop) {
    const Job job = planJob(day.job, draft.revealed(), workspace.jobs().catalog());
    std::ranges::for_each(job.secrets, secrets::prepare);
    const Step& step = job.steps.front();
    return tryWhole(
        step, {.root = workspace.folders().root,
               .day = day,
               .files = step.input() != nullptr ? workspace.inputsOf(job, step, day.date) : std::vector<std::string>(),
               .stop = stop});
}

} // namespace batchdesk
