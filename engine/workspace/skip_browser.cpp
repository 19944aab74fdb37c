#include "engine/workspace/skip_browser.h"

#include "engine/pipeline/rehearsal.h"
#include "engine/readers/text/text_lines.h"
#include "engine/system/phrase.h"
#include "engine/workspace/day_inputs.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace batchdesk {

std::vector<SkipGroup> SkipBrowser::fixedGroups() {
    std::vector<SkipGroup> groups;
    std::map<SkipKind, int64_t> counts;
    for (const Load& load : loadsOf(run_.id.value_or(0))) {
        if (const FixedInput& input = sourceOf(load).input; input.digest.count > 0) {
            for (const SkipGroup& group : history_.fixes().fixedGroups(input, load.run, load.step, load.file)) {
                counts[group.kind] += group.count;
            }
        }
    }
    groups.reserve(counts.size());
    for (const auto& [kind, count] : counts) {
        groups.push_back({.kind = kind, .count = count});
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
        if (FixState state = history_.fixes().stateOf(input, line.record.place()); state.madeAfter >= runOf(id)) {
            line.fix = std::move(state.fix);
        }
    }
    return line;
}

std::vector<SkippedLine> SkipBrowser::onLine(int64_t number) {
    std::vector<SkippedLine> lines;
    for (const StepRun& step : run_.steps) {
        std::set<std::string> files;
        std::ranges::transform(skipsByFile(step), std::inserter(files, files.end()), &FileSkips::file);
        for (const Load& load : loadsOf(run_.id.value_or(0))) {
            if (load.step == step.name) {
                files.insert(load.file);
            }
        }
        for (const std::string& file : files) {
            std::ranges::move(onLine(step, file, number, std::nullopt), std::back_inserter(lines));
        }
    }
    return lines;
}

std::vector<SkippedLine> SkipBrowser::onLine(const StepRun& step, const std::string& file, int64_t number,
                                             std::optional<int64_t> before) {
    std::map<int64_t, SkippedLine> found;
    const auto add = [&](SkipId id) {
        const SkippedLine own = line(id);
        if (own.record.before == before.value_or(own.record.before)) {
            found.try_emplace(own.record.before, own);
        }
    };
    const std::vector<FileSkips>& files = skipsByFile(step);
    if (const auto skips = std::ranges::find(files, file, &FileSkips::file); skips != files.end()) {
        const SkipId end =
            history_.skips().firstFrom(*skips, {.line = number, .before = before.value_or(UINT32_MAX) + 1});
        for (SkipId id = history_.skips().firstFrom(*skips, {.line = number, .before = before.value_or(0)}); id < end;
             ++id) {
            add(id);
        }
    }
    if (found.empty() || !before) {
        std::ranges::for_each(
            history_.fixes().fixedOnLine(sourceOf(run_.id.value_or(0), step.name, file).input, number), add);
    }
    std::vector<SkippedLine> lines;
    std::ranges::move(std::views::values(found), std::back_inserter(lines));
    return lines;
}

const std::vector<FileSkips>& SkipBrowser::skipsByFile(const StepRun& step) {
    const auto known = skipsByFile_.find(step.name);
    return known != skipsByFile_.end() ? known->second : skipsByFile_[step.name] = history_.skips().byFile(run_, step);
}

const std::vector<Load>& SkipBrowser::loadsOf(RunId run) {
    const auto known = loads_.find(run);
    return known != loads_.end() ? known->second : loads_[run] = history_.inputsOf(run);
}

std::vector<SkippedLine> SkipBrowser::twinsOf(const SkippedLine& original) {
    std::vector<SkippedLine> twins;
    const Source& own = sourceOf(original);
    for (const Load& load : loadsOf(run_.id.value_or(0))) {
        const auto step = std::ranges::find(run_.steps, load.step, &StepRun::name);
        if (load.fingerprint == own.input.fingerprint && step != run_.steps.end() && &sourceOf(load) != &own &&
            sourceOf(load).step != nullptr && sourceOf(load).input.file == own.input.file) {
            std::ranges::move(onLine(*step, load.file, original.record.line, original.record.before),
                              std::back_inserter(twins));
        }
    }
    // Another step may take the line for the start of a longer record.
    std::erase_if(twins, [&original](const SkippedLine& twin) { return twin.record.raw != original.record.raw; });
    return twins;
}

std::unique_ptr<RecordForm> SkipBrowser::openForm(const SkippedLine& line) {
    const OpenInput input = unchangedInputOf(line);
    return openRehearsal(*input.step, run_.scope(), root_, input.files, input.file);
}

std::vector<NumberedLine> SkipBrowser::linesAround(const SkippedLine& line, int64_t reach, const StopFlag& stop) {
    const OpenInput input = unchangedInputOf(line);
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    const int64_t first = line.record.line;
    const int64_t last = first + QString::fromUtf8(line.record.raw).split(lineEnd).size() - 1;
    InputFile file(root_, input.file);
    int64_t number = std::max<int64_t>(first - reach, 1);
    constexpr size_t longest = 1000;
    std::vector<NumberedLine> lines;
    for (std::string& text : readLines(*openText(file, input.step->input()->encoding).text, number,
                                       static_cast<size_t>(last + reach + 1 - number), longest, stop)) {
        if (number < first || number > last) {
            lines.push_back({.number = number, .text = std::move(text)});
        }
        ++number;
    }
    return lines;
}

SkipBrowser::Source& SkipBrowser::sourceOf(RunId run, const std::string& step, const std::string& file) {
    Source*& known = sourcesOfRuns_[{run, step, file}];
    if (known == nullptr) {
        const std::vector<Load>& loads = loadsOf(run);
        const auto load =
            std::ranges::find_if(loads, [&](const Load& any) { return any.step == step && any.file == file; });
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
    for (const Load& load : loadsOf(run_.id.value_or(0))) {
        if (Source& source = sourceOf(load); source.input.id != 0 && std::ranges::count(sources, &source) == 0) {
            sources.push_back(&source);
        }
    }
    return sources;
}

SkipBrowser::OpenInput SkipBrowser::unchangedInputOf(const SkippedLine& line) {
    const Source& source = sourceOf(line);
    if (source.step != nullptr && source.step->input() == nullptr && source.input.fingerprint.empty()) {
        throw UsageError(phrase("This record did not come from a file, so it cannot be fixed here. Correct it where it "
                                "comes from, and run the date again."));
    }
    if (source.input.fingerprint.empty()) {
        throw UsageError(
            run_.status == RunStatus::Running
                ? phrase("The run is still under way. Its lines can be fixed when it has ended.")
                : phrase(
                      "The run ended before it had read the whole file. Run the date again, and then fix its lines."));
    }
    if (source.step == nullptr || source.step->input() == nullptr ||
        !std::get<ChunkPlan>(source.step->plan).reader.openForm) {
        throw UsageError(phrase("The job no longer has a step that reads %1 as this run did.", line.record.file));
    }
    DayInputs inputs(root_, history_, job_, run_.day.date);
    OpenInput input{.step = source.step, .files = inputs.of(*source.step), .file = {}};
    std::vector<std::string> likeliestFirst = input.files;
    std::ranges::stable_partition(likeliestFirst, [&](const std::string& file) {
        return toPath(file).filename() == toPath(line.record.file).filename();
    });
    const auto same = std::ranges::find_if(likeliestFirst, [&](const std::string& file) {
        return inputs.sizeOf(file) > 0 && inputs.fingerprintOf(file) == source.input.fingerprint;
    });
    if (same != likeliestFirst.end()) {
        input.file = *same;
        return input;
    }
    const std::string& file = source.step->input()->readsSeveral() ? line.record.file : input.files.front();
    throw UsageError(inputs.sizeOf(file) == 0
                         ? phrase("%1 is no longer there. Put it back to fix its lines.", file)
                         : phrase("%1 has changed since this run read it, so a fix would never be applied. Run the "
                                  "date with the new file, and fix what that run skips.",
                                  file));
}

} // namespace batchdesk
