#include "engine/workspace/day_fixes.h"

#include "engine/options/file_pattern.h"

#include <algorithm>

namespace batchdesk {

DayFixes::DayFixes(History& history, const Job& job, Date date)
    : history_(history), job_(job), day_{.job = job.name, .date = date}, inputs_(history.fixes().inputs(day_)) {}

const FixedInput* DayFixes::find(const Step& step, const std::string& fingerprint) const {
    const std::vector<const FixedInput*> inputs = of(step);
    const auto found = std::ranges::find(inputs, fingerprint, &FixedInput::fingerprint);
    return found == inputs.end() ? nullptr : *found;
}

std::vector<LapsedFixes> DayFixes::lapsing(const Step& step, const std::set<std::string>& contents,
                                           std::span<const Load> last) const {
    std::vector<LapsedFixes> lapsing;
    for (const FixedInput* input : of(step)) {
        const bool lapsedEarlier = !last.empty() && last.front().run > input->run &&
                                   std::ranges::count(last, input->fingerprint, &Load::fingerprint) == 0;
        if (contents.contains(input->fingerprint) || input->digest.count == 0 || lapsedEarlier) {
            continue;
        }
        LapsedFixes& lapsed = lapsing.emplace_back(LapsedFixes{.file = input->file, .count = input->digest.count});
        constexpr size_t named = 8;
        for (const Fix& fix : history_.fixes().fixesAfter(*input, {})) {
            if (lapsed.lines.size() < named) {
                lapsed.lines.push_back(fix.line);
            }
        }
    }
    return lapsing;
}

std::vector<const FixedInput*> DayFixes::of(const Step& step) const {
    std::vector<const FixedInput*> inputs;
    for (const FixedInput& input : inputs_) {
        if (step.input() != nullptr && stepNow(input.run, input.step, input.file) == &step) {
            inputs.push_back(&input);
        }
    }
    return inputs;
}

const Step* DayFixes::stepNow(RunId run, const std::string& name, const std::string& file) const {
    if (const auto same = std::ranges::find(job_.steps, name, &Step::name); same != job_.steps.end()) {
        return &*same;
    }
    // A step that ran beside it is another step, and must not inherit its fixes when it is removed.
    const Run past = history_.run(run).value_or(Run{});
    const Step* renamed = nullptr;
    for (const Step& step : job_.steps) {
        const bool isNew = step.input() != nullptr && std::ranges::count(past.steps, step.name, &StepRun::name) == 0;
        if (isNew && (renamed == nullptr || FilePattern(step.input()->path.expand({.day = day_})).matches(file))) {
            renamed = &step;
        }
    }
    return renamed;
}

} // namespace batchdesk
