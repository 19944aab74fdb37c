#include "engine/workspace/step_sequence.h"

#include "engine/system/phrase.h"
#include "engine/system/secrets.h"
#include "engine/workspace/run_text.h"

namespace batchdesk {

void StepSequence::run(const RunContext& context, const AwaitInput& awaitInput) {
    const StopFlag never;
    bool goesWell = true;
    for (size_t position = run_.steps.size(); position < job_.steps.size(); ++position) {
        const Step& step = job_.steps[position];
        if (!goesWell && !step.always) {
            continue;
        }
        if (run_.dryRun && lacksInputInDryRun(step)) {
            run_.note(phrase("Step \"%1\" was not tried, as it reads what an earlier step would write.", step.name));
            continue;
        }
        RunContext own = context;
        own.stop = step.always && context.stop->raised() ? &never : context.stop;
        own.step.basis =
            concat(run_.steps.empty() ? 0 : run_.steps.back().doneIn.value_or(context.step.run), ':', step.definition);
        StepRun result = runIfInputIsThere(step, position, own, awaitInput);
        goesWell = goesWell && result.status == StepStatus::Completed;
        run_.steps.push_back(std::move(result));
    }
}

bool StepSequence::lacksInputInDryRun(const Step& step) const {
    return job_.makesInputOf(step, run_.day.date) ||
           (job_.providerOfInput(step, run_.day.date) &&
            inspector_.inputs().inspect(step, {}, std::nullopt).front().size == 0);
}

StepRun StepSequence::runIfInputIsThere(const Step& step, size_t position, RunContext context,
                                        const AwaitInput& awaitInput) {
    std::deque<Mender> menders;
    StepRun result{.position = position, .name = step.name, .status = StepStatus::Failed};
    try {
        if (awaitInput && !step.uses().files.empty()) {
            awaitInput(*context.stop);
        }
        if (const std::optional<std::string> reason = inspector_.inputs().whyNone(step)) {
            // Once some of a day's files have come, the rest are wanted too.
            const bool isOff = job_.timetable.calendar.isDayOff(run_.day.date) && run_.counts().read == 0;
            result.status = step.input()->optional || isOff ? StepStatus::NotExpected : StepStatus::NoInput;
            result.message = *reason;
        } else if (step.input() != nullptr) {
            context.step.inputs = inputsOf(step, context.root, menders);
        }
    } catch (const WasStopped& stop) {
        result.status = StepStatus::Stopped;
        result.message = stop.what();
    } catch (const Fault& fault) {
        result.message = secrets::conceal(fault.what());
    }
    if (!result.message.empty()) {
        context.journal.saveStep(result);
        return result;
    }
    result = runStep(step, position, context);
    if (!menders.empty() && result.status == StepStatus::Completed) {
        notes_.push_back(describeFixes(menders));
    }
    return result;
}

std::vector<StepInput> StepSequence::inputsOf(const Step& step, const Path& root, std::deque<Mender>& menders) {
    const DayInspector::StepFixes fixes = inspector_.fixesOf(step);
    for (const LapsedFixes& lapsed : fixes.lapsing) {
        notes_.push_back(describe(lapsed));
    }
    const ReaderPlan& reader = std::get<ChunkPlan>(step.plan).reader;
    const std::vector<std::string> files = inspector_.inputs().of(step);
    if (const std::string name = step.input()->path.expand(run_.scope());
        run_.forced && history_.whereMoved(run_.day, name) == files.front() && inspector_.inputs().sizeOf(name) > 0) {
        notes_.push_back(phrase("%1 was not read: with no date in its name, it counts as the next date's. To correct "
                                "this date, replace %2.",
                                name, files.front()));
    }
    std::vector<StepInput> inputs;
    for (const std::string& file : files) {
        StepInput& input = inputs.emplace_back(StepInput{.file = file});
        const auto fixed = fixes.current.find(file);
        if (fixed == fixes.current.end()) {
            continue;
        }
        if (!reader.openForm) {
            throw Fault(phrase("%1 has fixes, which the step's reader cannot apply.", file));
        }
        input.mender = &menders.emplace_back(
            reader.openForm(root, files, file), fixed->second.fingerprint,
            [this, own = fixed->second](RecordPlace after) { return history_.fixes().fixesAfter(own, after); });
    }
    return inputs;
}

} // namespace batchdesk
