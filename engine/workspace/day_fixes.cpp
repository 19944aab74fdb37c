#include "engine/workspace/day_fixes.h"

#include <algorithm>

namespace batchdesk {

DayFixes::DayFixes(History& history, const Job& job, Date date)
    : history_(history), job_(job), day_{.job = job.name, .date = date}, inputs_(history.fixes().inputs(day_)) {}

const FixedInput* DayFixes::find(const Step& step, const std::string& fingerprint) const {
    const std::vector<const FixedInput*> inputs = of(step);
    const auto found = std::ranges::find(inputs, fingerprint, &FixedInput::fingerprint);
    return found == inputs.end() ? nullptr : *found;
}

std::vector<LapsedFixes> DayFixes::lapsing(const Step& step, const std::string& fingerprint, const Load* last) const {
    std::vector<LapsedFixes> lapsing;
    for (const FixedInput* input : of(step)) {
        const bool lapsedEarlier = last != nullptr && last->fingerprint != input->fingerprint && last->run > input->run;
        if (input->fingerprint == fingerprint || input->digest.count == 0 || lapsedEarlier) {
            continue;
        }
        LapsedFixes& lapsed = lapsing.emplace_back(LapsedFixes{.file = input->file, .count = input->digest.count});
        constexpr size_t named = 8;
        for (const Fix& fix : history_.fixes().fixesAfter(*input, 0)) {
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
        if (step.input() != nullptr && (input.step == step.name || wasRenamedTo(input, step))) {
            inputs.push_back(&input);
        }
    }
    return inputs;
}

/// A step that ran beside the fixed one is another step, and must not inherit its fixes when that one is removed.
bool DayFixes::wasRenamedTo(const FixedInput& input, const Step& step) const {
    return job_.findStep(input.step, input.file, day_.date) == &step &&
           std::ranges::count(history_.run(input.run).value_or(Run{}).steps, step.name, &StepRun::name) == 0;
}

} // namespace batchdesk
