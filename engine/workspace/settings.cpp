#include "engine/workspace/settings.h"

#include "engine/job/job_file.h"
#include "engine/job/reference.h"
#include "engine/options/suggestion.h"
#include "engine/system/concat.h"
#include "engine/system/disk.h"
#include "engine/system/phrase.h"
#include "engine/system/secrets.h"
#include "engine/toml/document.h"

namespace batchdesk {
namespace {

const OptionSpecs& alertOptions() {
    static const OptionSpecs specs = [] {
        OptionSpecs all = Destination::options();
        all.push_back({.name = "events",
                       .type = OptionType::TextList,
                       .help = "The states of a date to send. Without it, `failed`, `missing`, `late` and `changed`.",
                       .look = {.label = "Send when"}});
        return all;
    }();
    return specs;
}

const OptionSpecs& retentionOptions() {
    static const OptionSpecs specs = {
        {.name = "log_days",
         .type = OptionType::Integer,
         .help = "The logs of runs and the error logs are deleted after this many days. Without it, never.",
         .look = {.label = "Days to keep logs", .example = "For ever"}},
        {.name = "skipped_text_days",
         .type = OptionType::Integer,
         .help = "The same for the text of skipped lines, and for the error logs, which repeat it.",
         .look = {.label = "Days to keep skipped text", .example = "For ever"}}};
    return specs;
}

std::set<Event> eventsOf(const Options& alerts) {
    if (!alerts.has("events")) {
        return Settings{}.events;
    }
    std::set<Event> events;
    for (const PlacedText& name : alerts.texts("events")) {
        const std::optional<Event> event = eventNamed(name.text);
        if (!event || !isOfState(*event)) {
            const std::vector<std::string> states(eventNames.begin() + static_cast<int>(Event::Done), eventNames.end());
            alerts.refuse("events", phrase("cannot have \"%1\". %2", name.text, suggestion(name.text, states)));
        }
        events.insert(*event);
    }
    return events;
}

std::optional<std::chrono::days> daysOf(const Options& retention, std::string_view key) {
    return retention.has(key) ? std::optional(std::chrono::days(retention.integer(key, 1, Retention::mostDays)))
                              : std::nullopt;
}

} // namespace

const OptionSpecs& Settings::options() {
    static const OptionSpecs specs = {
        {.name = "alerts", .type = OptionType::Table, .help = "Who hears of every job.", .keys = alertOptions},
        {.name = "mail",
         .type = OptionType::Table,
         .help = "The server that mail goes through.",
         .keys = MailServer::options},
        {.name = "retention",
         .type = OptionType::Table,
         .help = "What is deleted with age.",
         .keys = retentionOptions}};
    return specs;
}

std::string Settings::reference() {
    return concat("\n## `", fileName, "`\n\nThis file lies beside the `jobs` folder, and holds for all jobs.\n",
                  referenceOfTables(options()));
}

Settings Settings::from(const OptionValue& document, const Path& root) {
    const JobSetting setting;
    const Options all(document, options(), phrase("the settings"), setting);
    Settings settings{.secrets = secretsIn(document)};
    if (const OptionValue* table = all.find("mail")) {
        settings.mail.emplace(all.inner(*table, MailServer::options(), "[mail]"), root);
    }
    if (const OptionValue* table = all.find("alerts")) {
        const Options alerts = all.inner(*table, alertOptions(), "[alerts]");
        settings.destinations = Destination::allIn(alerts);
        settings.events = eventsOf(alerts);
        if (alerts.has("email") && !settings.mail) {
            alerts.refuse("email", phrase("needs a mail server to go through."));
        }
    }
    if (const OptionValue* table = all.find("retention")) {
        const Options retention = all.inner(*table, retentionOptions(), "[retention]");
        settings.retention = {.logs = daysOf(retention, "log_days"),
                              .skippedText = daysOf(retention, "skipped_text_days")};
    }
    return settings;
}

std::string Settings::textIn(const Path& root) {
    try {
        constexpr uint64_t largest = uint64_t{1} << 20;
        std::string text = readFile(root / fileName, largest + 1).value_or("");
        if (text.size() > largest) {
            throw UsageError(phrase("%1 is over the limit of 1 MiB.", fileName));
        }
        return text;
    } catch (const Fault& fault) {
        throw UsageError(fault.what());
    }
}

Settings Settings::load(const Path& root) {
    try {
        const std::string text = textIn(root);
        return text.empty() ? Settings{} : from(parseToml(text), root);
    } catch (const OptionError& error) {
        throw UsageError(error.inFile(fileName));
    }
}

void Settings::send(const Destination& destination, const Message& message, const Scope& scope) const {
    std::ranges::for_each(secrets, secrets::prepare);
    destination.send(message, scope, mail ? &*mail : nullptr);
}

std::string Settings::sendTest(const Destination& destination) const {
    try {
        send(destination, Message::test(), {.day = {.job = "test", .date = {}}});
        return {};
    } catch (const Fault& fault) {
        return secrets::conceal(fault.what());
    }
}

} // namespace batchdesk
