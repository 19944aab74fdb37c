#include "engine/hooks/hook.h"

#include "engine/system/phrase.h"

namespace batchdesk {

const OptionSpecs& Hook::options() {
    static const OptionSpecs specs = [] {
        OptionSpecs all = {
            {.name = "event",
             .help = "Events of chunks, skips and retries take only `log`. A date's state comes once each time that it "
                     "changes.",
             .required = true,
             .choices = {eventNames.begin(), eventNames.end()},
             .look = {.label = "When"}},
            {.name = "log", .help = "A line for the run's log.", .look = {.label = "Log this line", .isCommon = true}},
            {.name = "command",
             .type = OptionType::TextList,
             .help = "A program and its arguments, an item each. On its input it gets the run and the event, as JSON.",
             .look = {.label = "Run this program", .isCommon = true}},
            {.name = "timeout",
             .type = OptionType::Duration,
             .help = "For the command.",
             .byDefault = "1m",
             .look = {.label = "Time limit"}}};
        const OptionSpecs sending = Destination::options();
        all.insert(all.begin() + 1, sending.begin(), sending.end());
        return all;
    }();
    return specs;
}

Hook Hook::from(const Options& options) {
    Hook hook{.event = static_cast<Event>(options.choice("event")), .destinations = Destination::allIn(options)};
    if (!options.has("log") && !options.has("command") && hook.destinations.empty()) {
        options.refuse("event", phrase("has nothing to do yet. Give `email`, `webhook`, `log` or `command`."));
    }
    for (const std::string_view key : {"command", "email", "webhook"}) {
        if (options.has(key) && hook.event < Event::BeforeJob) {
            options.refuse(key, phrase("cannot go with \"%1\", which may come millions of times. Use `log`.",
                                       options.text("event")));
        }
    }
    if (options.has("log")) {
        hook.log.emplace(options, "log");
    }
    if (options.has("command")) {
        hook.command.emplace(options, "command");
    }
    return hook;
}

} // namespace batchdesk
