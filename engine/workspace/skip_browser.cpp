#include "engine/workspace/skip_browser.h"

#include "engine/pipeline/rehearsal.h"
#include "engine/readers/text_lines.h"
#include "engine/system/concat.h"
#include "engine/workspace/day_inspector.h"

#include <QRegularExpression>

#include <algorithm>

namespace batchdesk {

std::vector<SkipGroup> SkipBrowser::fixedGroups() {
    std::vector<SkipGroup> groups;
    for (const StepRun& step : run_.steps) {
        if (const FixedInput& input = sourceOf(run_.id.value_or(0), step.name).input; input.digest.count > 0) {
            std::ranges::move(history_.fixes().fixedGroups(input, run_.id.value_or(0), step.name),
                              std::back_inserter(groups));
        }
    }
    return groups;
}

int64_t SkipBrowser::fixCount() {
    int64_t count = 0;
    for (const Source* source : fixedSources()) {
        count += source->input.digest.count;
    }
    return count;
}

std::vector<SkipId> SkipBrowser::find(const SkipQuery& query, const StopFlag& stop) {
    std::vector<SkipId> ids;
    if (query.onlyFixed) {
        for (const Source* source : fixedSources()) {
            std::ranges::copy(history_.fixes().fixedSkips(source->input), std::back_inserter(ids));
        }
        std::ranges::sort(ids);
    } else {
        ids = history_.skips().all(run_.id.value_or(0));
    }
    history_.skips().narrow(ids, query.kind, query.words, stop);
    if (!stop.raised()) {
        history_.skips().sort(ids, query.order);
    }
    if (query.descending) {
        std::ranges::reverse(ids);
    }
    return ids;
}

SkippedLine SkipBrowser::line(SkipId id) {
    SkippedLine line{.id = id, .record = history_.skips().record(id)};
    const Source& source = sourceOf(line);
    line.isAtEnd = line.record.line > source.lastGoodLine || line.record.reason.cause == SkipCause::TotalLine;
    if (const FixedInput& input = source.input; input.digest.count > 0) {
        // A fix that is older than the run was applied by it, so this is the replacement, skipped in its turn.
        if (FixState state = history_.fixes().stateOf(input, line.record.line); state.madeAfter >= runOf(id)) {
            line.fix = std::move(state.fix);
        }
    }
    return line;
}

std::vector<SkippedLine> SkipBrowser::onLine(int64_t number) {
    std::vector<SkippedLine> lines;
    for (const StepRun& step : run_.steps) {
        if (const std::optional<SkipId> id = onLine(step, number)) {
            lines.push_back(line(*id));
        }
    }
    return lines;
}

std::optional<SkipId> SkipBrowser::onLine(const StepRun& step, int64_t number) {
    if (const std::optional<SkipId> skipped = history_.skips().onLine(run_, step, number)) {
        return skipped;
    }
    const SkipId fixed = history_.fixes().stateOf(sourceOf(run_.id.value_or(0), step.name).input, number).skip;
    return fixed != 0 ? std::optional(fixed) : std::nullopt;
}

std::vector<SkippedLine> SkipBrowser::twinsOf(const SkippedLine& original) {
    std::vector<SkippedLine> twins;
    const Source& own = sourceOf(original);
    for (const StepRun& step : run_.steps) {
        const Source& other = sourceOf(run_.id.value_or(0), step.name);
        if (&other == &own || other.step == nullptr || other.input.file != own.input.file ||
            other.input.fingerprint != own.input.fingerprint) {
            continue;
        }
        if (const std::optional<SkipId> id = onLine(step, original.record.line)) {
            twins.push_back(line(*id));
        }
    }
    // Another step may take the line for the start of a longer record.
    std::erase_if(twins, [&original](const SkippedLine& twin) { return twin.record.raw != original.record.raw; });
    return twins;
}

std::unique_ptr<RecordForm> SkipBrowser::openForm(const SkippedLine& line) {
    const Step& step = stepOfUnchanged(line);
    return openRehearsal(step, run_.scope(), root_, inputOf(step));
}

std::vector<NumberedLine> SkipBrowser::linesAround(const SkippedLine& line, int64_t reach, const StopFlag& stop) {
    const Step& step = stepOfUnchanged(line);
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    const int64_t first = line.record.line;
    const int64_t last = first + QString::fromUtf8(line.record.raw).split(lineEnd).size() - 1;
    InputFile file(root_, inputOf(step));
    int64_t number = std::max<int64_t>(first - reach, 1);
    constexpr size_t longest = 1000;
    std::vector<NumberedLine> lines;
    for (std::string& text : readLines(*openText(file, step.input()->encoding), number,
                                       static_cast<size_t>(last + reach + 1 - number), longest, stop)) {
        if (number < first || number > last) {
            lines.push_back({.number = number, .text = std::move(text)});
        }
        ++number;
    }
    return lines;
}

SkipBrowser::Source& SkipBrowser::sourceOf(RunId run, const std::string& step) {
    Source*& known = sourcesOfRuns_[{run, step}];
    if (known == nullptr) {
        const std::vector<Load> loads = history_.inputsOf(run);
        const auto load = std::ranges::find(loads, step, &Load::step);
        const Load read = load != loads.end() ? *load : Load{};
        const DayFixes fixes(history_, job_, run_.day.date);
        Source source{.step = fixes.stepNow(run, step, read.file),
                      .input = {.step = step, .file = read.file, .fingerprint = read.fingerprint}};
        const Run past = history_.run(run).value_or(Run{});
        for (const StepRun& then : past.steps) {
            source.lastGoodLine = then.name == step ? then.lastGoodLine : source.lastGoodLine;
        }
        if (source.step != nullptr) {
            const FixedInput* fixed = fixes.find(*source.step, read.fingerprint);
            source.input = fixed != nullptr ? *fixed : source.input;
            source.input.step = source.step->name;
        }
        known = &sources_.try_emplace({read.fingerprint, source.input.step}, source).first->second;
    }
    return *known;
}

std::vector<SkipBrowser::Source*> SkipBrowser::fixedSources() {
    std::vector<Source*> sources;
    for (const StepRun& step : run_.steps) {
        if (Source& source = sourceOf(run_.id.value_or(0), step.name); source.input.id != 0) {
            sources.push_back(&source);
        }
    }
    return sources;
}

const Step& SkipBrowser::stepOfUnchanged(const SkippedLine& line) {
    const Source& source = sourceOf(line);
    if (source.step != nullptr && source.step->input() == nullptr && source.input.fingerprint.empty()) {
        throw UsageError("This record did not come from a file, so it cannot be fixed here. Correct it where it comes "
                         "from, and run the date again.");
    }
    if (source.input.fingerprint.empty()) {
        throw UsageError(run_.status == RunStatus::Running
                             ? "The run is still under way. Its lines can be fixed when it has ended."
                             : "The run ended before it had read the whole file. Run the date again, and then fix "
                               "its lines.");
    }
    if (source.step == nullptr || source.step->input() == nullptr ||
        !std::get<ChunkPlan>(source.step->plan).reader.openForm) {
        throw UsageError(concat("The job no longer has a step that reads ", line.record.file, " as this run did."));
    }
    const std::string file = inputOf(*source.step);
    if (!pathExists(locate(root_, file))) {
        throw UsageError(concat(file, " is no longer there. Put it back to fix its lines."));
    }
    if (DayInspector(root_, history_, job_, run_.day.date).fingerprintOf(file) != source.input.fingerprint) {
        throw UsageError(concat(file, " has changed since this run read it, so a fix would never be applied. Run the "
                                      "date with the new file, and fix what that run skips."));
    }
    return *source.step;
}

std::string SkipBrowser::inputOf(const Step& step) const {
    return DayInspector(root_, history_, job_, run_.day.date).inputOf(step);
}

} // namespace batchdesk
