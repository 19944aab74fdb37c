#include "engine/workspace/step_sequence.h"

#include "engine/system/secrets.h"
#include "engine/workspace/run_text.h"

namespace batchdesk {

void StepSequence::run(const RunContext& context) {
    const StopFlag never;
    bool goesWell = true;
    for (size_t position = run_.steps.size(); position < job_.steps.size(); ++position) {
        const Step& step = job_.steps[position];
        if (!goesWell && !step.always) {
            continue;
        }
        if (run_.dryRun && lacksInputInDryRun(step)) {
            run_.note(concat("Step \"", step.name, "\" was not tried, as it reads what an earlier step would write."));
            continue;
        }
        RunContext own = context;
        own.stop = step.always && context.stop->raised() ? &never : context.stop;
        own.step.basis =
            concat(run_.steps.empty() ? 0 : run_.steps.back().doneIn.value_or(context.step.run), ':', step.definition);
        StepRun result = runIfInputIsThere(step, position, own);
        goesWell = goesWell && result.status == StepStatus::Completed;
        run_.steps.push_back(std::move(result));
    }
}

bool StepSequence::lacksInputInDryRun(const Step& step) const {
    return job_.makesInputOf(step, run_.day.date) ||
           (job_.providerOfInput(step, run_.day.date) && inspector_.sizeOf(inspector_.inputOf(step)) == 0);
}

StepRun StepSequence::runIfInputIsThere(const Step& step, size_t position, RunContext context) {
    std::unique_ptr<Mender> mender;
    StepRun result{.position = position, .name = step.name, .status = StepStatus::Failed};
    try {
        if (const std::optional<std::string> reason = inspector_.whyNoInput(step)) {
            result.status = step.input()->optional ? StepStatus::NotExpected : StepStatus::NoInput;
            result.message = *reason;
        } else if (step.input() != nullptr) {
            context.step.input = inspector_.inputOf(step);
            mender = menderFor(step, context.root);
        }
    } catch (const Fault& fault) {
        result.message = secrets::conceal(fault.what());
    }
    if (!result.message.empty()) {
        context.journal.saveStep(result);
        return result;
    }
    context.step.mender = mender.get();
    result = runStep(step, position, context);
    if (mender && result.status == StepStatus::Completed) {
        fixNotes_.push_back(describeFixes(*mender));
    }
    return result;
}

std::unique_ptr<Mender> StepSequence::menderFor(const Step& step, const Path& root) {
    const DayInspector::StepFixes fixes = inspector_.fixesOf(step);
    for (const LapsedFixes& lapsed : fixes.lapsing) {
        fixNotes_.push_back(describe(lapsed));
    }
    if (!fixes.current) {
        return nullptr;
    }
    const ReaderPlan& reader = std::get<ChunkPlan>(step.plan).reader;
    if (!reader.openForm) {
        throw Fault(concat(fixes.current->file, " has fixes, which the step's reader cannot apply."));
    }
    return std::make_unique<Mender>(
        reader.openForm(root, inspector_.inputOf(step)), fixes.current->fingerprint,
        [this, input = *fixes.current](int64_t line) { return history_.fixes().fixesAfter(input, line); });
}

} // namespace batchdesk
