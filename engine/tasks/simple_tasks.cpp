// The tasks that only hand their keys on.

#include "engine/http/call.h"
#include "engine/pipeline/task_plan.h"
#include "engine/system/phrase.h"
#include "engine/tasks/command_line.h"
#include "engine/tasks/kinds.h"

namespace batchdesk {

Kind<TaskPlan> commandTaskKind() {
    return {.name = "command",
            .title = "Run a program",
            .help = "Runs a program in the workspace and logs its output. Any exit code but 0 fails the step, and it "
                    "is not retried.",
            .options = {{.name = "run",
                         .type = OptionType::TextList,
                         .help = "The program and its arguments, an item each. No shell reads them.",
                         .required = true,
                         .look = {.label = "Program and arguments"}},
                        {.name = "timeout",
                         .type = OptionType::Duration,
                         .help = "After this, it is ended with all that it started.",
                         .byDefault = "1h",
                         .look = {.label = "Time limit"}}},
            .plan = [](const Options& options) {
                TaskPlan plan = planTask([command = CommandLine(options, "run")](const RunContext& context) {
                    command.run(context.root, context.scope, *context.stop, "",
                                [&](const std::string& line) { context.say(line); });
                });
                plan.uses.anything = true;
                return plan;
            }};
}

Kind<TaskPlan> httpTaskKind() {
    OptionSpecs specs = {{.name = "url", .help = "The address.", .required = true, .look = {.label = "Address"}}};
    std::ranges::copy(http::RequestTemplate::options(), std::back_inserter(specs));
    return {.name = "http",
            .title = "Call a web service",
            .help = "Sends one request. An answer other than success fails the step.",
            .options = specs,
            .plan = [](const Options& options) {
                return planTask([request = http::RequestTemplate(options, Template::Style::Loose)](
                                    const RunContext& context) {
                    const Response response = http::Caller(context).call(request.fill(context.scope), "");
                    context.journal.log(LogLevel::Info, phrase("The request was answered with %1.", response.status));
                });
            }};
}

Kind<TaskPlan> logTaskKind() {
    return {.name = "log",
            .title = "Log a line",
            .help = "Writes a line in the run's log.",
            .options = {{.name = "message", .help = "The line.", .required = true, .look = {.label = "Line"}}},
            .plan = [](const Options& options) {
                return planTask([message = Template(options, "message")](const RunContext& context) {
                    context.say(message.shown(context.scope));
                });
            }};
}

} // namespace batchdesk
