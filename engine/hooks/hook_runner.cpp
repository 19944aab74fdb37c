#include "engine/hooks/hook_runner.h"

#include "engine/system/phrase.h"
#include "engine/system/secrets.h"

#include <QJsonDocument>

#include <algorithm>

namespace batchdesk {

void HookRunner::announce(DayState state) {
    if (const std::optional<Event> event = eventOf(state)) {
        fire(*event);
    }
}

void HookRunner::fire(Event event, const StepRun* step) {
    for (const Hook& hook : hooks_) {
        if (hook.event == event && hook.log) {
            say_(hook.log->shown(run_.scope()), LogLevel::Info);
        }
        if (hook.event != event || run_.dryRun) {
            continue;
        }
        if (const std::optional<CommandLine>& command = hook.command) {
            attempt(event, [&] { runCommand(*command, alertOf(event, step)); });
        }
        for (const Destination& destination : isOfState(event) ? std::span<const Destination>() : hook.destinations) {
            attempt(event, [&] { send_(destination, alertOf(event, step)); });
        }
    }
}

void HookRunner::attempt(Event event, const std::function<void()>& action) {
    try {
        action();
    } catch (const std::runtime_error& error) {
        const std::string sentence =
            phrase("The hook on %1 failed. %2", nameOf(event), secrets::concealMistake(error.what()));
        say_(sentence, LogLevel::Warning);
        failure_ = failure_.empty() ? sentence : failure_;
    }
}

Alert HookRunner::alertOf(Event event, const StepRun* step) const {
    Run soFar = run_;
    if (step != nullptr) {
        soFar.steps.push_back(*step);
    }
    return Alert::of(soFar, event);
}

void HookRunner::runCommand(const CommandLine& command, const Alert& alert) const {
    // One that tells of a stop must not be ended by it.
    const StopFlag never;
    command.run(root_, run_.scope(), stop_.raised() ? never : stop_,
                QJsonDocument(alert.object).toJson(QJsonDocument::Compact).append('\n').toStdString(),
                [this](const std::string& line) { say_(line, LogLevel::Info); });
}

} // namespace batchdesk
