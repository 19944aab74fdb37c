#include "engine/hooks/hook_runner.h"

#include "engine/pipeline/run_json.h"
#include "engine/system/concat.h"

#include <QJsonDocument>

#include <algorithm>

namespace batchdesk {
namespace {

std::string_view nameOf(Event event) {
    return eventNames.at(static_cast<size_t>(event));
}

} // namespace

void HookRunner::announceState() {
    if (const auto name = std::ranges::find(eventNames, nameOf(run_.state)); name != eventNames.end()) {
        fire(static_cast<Event>(name - eventNames.begin()));
    }
}

void HookRunner::fire(Event event, const StepRun* step) {
    for (const Hook& hook : hooks_) {
        if (hook.event == event && hook.log) {
            say_(hook.log->shown(run_.scope()), LogLevel::Info);
        }
        try {
            if (hook.event == event && hook.command && !run_.dryRun) {
                runCommand(*hook.command, event, step);
            }
        } catch (const std::runtime_error& error) {
            const std::string sentence = concat("The hook on ", nameOf(event), " failed. ", error.what());
            say_(sentence, LogLevel::Warning);
            failure_ = failure_.empty() ? sentence : failure_;
        }
    }
}

void HookRunner::runCommand(const CommandLine& command, Event event, const StepRun* step) const {
    Run soFar = run_;
    if (step != nullptr) {
        soFar.steps.push_back(*step);
    }
    QJsonObject object = toJson(soFar);
    object["event"] = QString::fromUtf8(nameOf(event));
    // One that tells of a stop must not be ended by it.
    const StopFlag never;
    command.run(root_, run_.scope(), stop_.raised() ? never : stop_,
                QJsonDocument(object).toJson(QJsonDocument::Compact).append('\n').toStdString(),
                [this](const std::string& line) { say_(line, LogLevel::Info); });
}

} // namespace batchdesk
