#include "engine/alerts/alert.h"

#include "engine/data/format_value.h"
#include "engine/data/printable.h"
#include "engine/pipeline/run_json.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"

#include <QJsonArray>

#include <map>
#include <ranges>

namespace batchdesk {
namespace {

std::string wordsOf(Event event) {
    std::string words(event == Event::Missing ? "file missing" : nameOf(event));
    std::ranges::replace(words, '_', ' ');
    return words;
}

Message digestOf(std::span<const Alert> alerts) {
    std::map<Event, int> counts;
    QJsonArray objects;
    for (const Alert& alert : alerts) {
        ++counts[alert.event];
        objects.append(alert.object);
    }
    std::vector<std::string> parts;
    for (const auto& [event, count] : std::views::reverse(counts)) {
        parts.push_back(concat(count, ' ', wordsOf(event)));
    }
    const auto dateOf = [](const Alert& alert) { return alert.day.date; };
    const auto [first, last] = std::ranges::minmax(alerts | std::views::transform(dateOf));
    const std::string& job = alerts.front().day.job;
    Message message{.subject = concat(printable(job), ' ', isoDate(first), first == last ? "" : " to " + isoDate(last),
                                      ": ", joined(parts)),
                    .object = {{"event", "digest"}, {"job", QString::fromStdString(job)}, {"runs", objects}}};

    // Chat services refuse long messages, and what went well is the first to be left out.
    constexpr size_t mostLines = 30;
    std::vector<Alert> shown(alerts.begin(), alerts.end());
    std::ranges::stable_partition(shown, [](const Alert& alert) { return alert.event != Event::Done; });
    shown.resize(std::min(shown.size(), mostLines));
    std::ranges::stable_sort(shown, {}, dateOf);
    std::string above;
    for (const Alert& alert : shown) {
        std::string detail = detailOf(alert);
        detail = std::exchange(above, detail) == detail && !detail.empty() ? "The same." : detail;
        message.lines.push_back(
            concat(isoDate(alert.day.date), ' ', wordsOf(alert.event), detail.empty() ? "." : ": ", detail));
    }
    if (shown.size() < alerts.size()) {
        message.lines.push_back(concat("And ", alerts.size() - shown.size(), " more."));
    }
    return message;
}

} // namespace

std::string detailOf(const Alert& alert) {
    constexpr size_t longest = 400;
    const auto count = [&alert](const char* key) { return alert.object[key].toInteger(); };
    std::vector<std::string> sentences = {excerpt(alert.object["message"].toString().toStdString(), longest)};
    if (count("read") > 0 && alert.event != Event::Late) {
        sentences.push_back(
            phrase("%1 read, %2 written, %3%4 skipped.", counted(count("read"), "record"), count("written"),
                   count("filtered") > 0 ? phrase("%1 filtered, ", count("filtered")) : "", count("skipped")));
    }
    std::erase(sentences, "");
    return joined(sentences, " ");
}

Alert Alert::of(const Run& run, Event event) {
    Alert alert{.day = run.day, .event = event, .object = toJson(run)};
    alert.object["event"] = QString::fromUtf8(nameOf(event));
    return alert;
}

Message Message::of(std::span<const Alert> alerts) {
    if (alerts.size() > 1) {
        return digestOf(alerts);
    }
    const Alert& alert = alerts.front();
    Message message{.subject =
                        concat(printable(alert.day.job), ' ', isoDate(alert.day.date), ": ", wordsOf(alert.event)),
                    .lines = {detailOf(alert)},
                    .object = alert.object};
    std::erase(message.lines, "");
    return message;
}

Message Message::test() {
    return {.subject = "A test",
            .lines = {"Batchdesk's alerts arrive here. There is nothing to do."},
            .object = {{"event", "test"}}};
}

} // namespace batchdesk
