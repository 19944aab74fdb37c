#include "engine/calendar/schedule.h"

#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <QTime>

namespace batchdesk {
namespace {

/// For the types that complain in words which follow the name of a key.
template <class Value>
Value valueAt(const Options& options, std::string_view key) {
    try {
        return Value(options.text(key));
    } catch (const UsageError& error) {
        options.refuse(key, error.what());
    }
}

std::chrono::seconds timeOfDay(const Options& options, std::string_view key) {
    const QString text = QString::fromStdString(options.text(key)).trimmed();
    for (const char* format : {"H:mm", "H:mm:ss", "h:mm ap", "h:mmap", "h ap", "hap"}) {
        if (const QTime time = QTime::fromString(text, format); time.isValid()) {
            return std::chrono::seconds(QTime(0, 0).secsTo(time));
        }
    }
    options.refuse(key, phrase(R"(must be a time of day from "00:00" to "23:59", such as "19:00".)"));
}

} // namespace

const OptionSpecs& Schedule::options() {
    static const OptionSpecs specs = {
        {.name = "cron",
         .help = "The times at which it starts by itself.",
         .look = {.label = "Runs", .meaning = Meaning::Cron, .isCommon = true}},
        {.name = "on_arrival",
         .type = OptionType::Boolean,
         .help = "Whether it runs when an input appears, for the date in the file's name.",
         .byDefault = false,
         .look = {.label = "When its file arrives", .isCommon = true}},
        {.name = "date",
         .help = "The business date, seen from the day of the run.",
         .byDefault = "today",
         .choices = {"today", "yesterday", "previous_business_day"},
         .look = {.label = "For the date of", .isCommon = true}},
        {.name = "deadline",
         .type = OptionType::Value,
         .help = "A date is late unless it is done when this time of day first comes after it is due.",
         .look = {.label = "Late after", .isCommon = true, .example = "A time such as 19:00"}},
        {.name = "timezone", .help = "Such as Asia/Seoul. Without it, the machine's.", .look = {.label = "Time zone"}},
        {.name = "settle",
         .type = OptionType::Duration,
         .help = "A scheduled run starts only when its input has not changed for this long.",
         .byDefault = "10s",
         .look = {.label = "File is whole after"}},
        {.name = "catch_up",
         .type = OptionType::Integer,
         .help = "How many days' missed runs are made up for, after a time when no scheduler was running.",
         .byDefault = int64_t{7},
         .look = {.label = "Days to catch up"}}};
    return specs;
}

Schedule Schedule::from(const Options& options) {
    return {.cron = options.has("cron") ? std::optional(valueAt<Cron>(options, "cron")) : std::nullopt,
            .cronText = options.text("cron"),
            .zone = options.has("timezone") ? valueAt<Zone>(options, "timezone") : Zone(),
            .dateRule = static_cast<DateRule>(options.choice("date")),
            .onArrival = options.boolean("on_arrival"),
            .settle = std::chrono::round<std::chrono::milliseconds>(options.duration("settle")),
            .deadline = options.has("deadline") ? std::optional(timeOfDay(options, "deadline")) : std::nullopt,
            .catchUp = std::chrono::days(options.integer("catch_up", 0, 366)),
            .timing = concat(options.text("cron"), '|', options.text("timezone"), '|', options.text("date"))};
}

} // namespace batchdesk
