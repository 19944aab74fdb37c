#include "engine/options/path_template.h"

#include "engine/data/format_value.h"
#include "engine/system/concat.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace batchdesk {

PathTemplate::PathTemplate(std::string_view text, Place place) : place_(place) {
    if (text.empty() || text.ends_with('/') || std::ranges::any_of(text, [](uint8_t c) { return c < ' '; })) {
        throw OptionError(place, "`path` must name a file. Write folders with forward slashes: \"input/orders.csv\".");
    }
    if (text.find('*') != std::string_view::npos) {
        throw OptionError(place, "`path` must name one file, so it cannot hold `*`.");
    }
    while (!text.empty()) {
        if (text.starts_with("{{") || text.starts_with("}}")) {
            parts_.push_back({.text = std::string(1, text.front())});
            text.remove_prefix(2);
        } else if (const size_t brace = text.find_first_of("{}"); brace != 0) {
            parts_.push_back({.text = std::string(text.substr(0, brace))});
            text.remove_prefix(parts_.back().text.size());
        } else if (const size_t close = text.find('}'); close != 0 && close != std::string_view::npos) {
            addPlaceholder(text.substr(1, close - 1));
            text.remove_prefix(close + 1);
        } else {
            throw OptionError(place, "A brace in `path` has no partner. Write {{ or }} for the brace itself.");
        }
    }
}

void PathTemplate::addPlaceholder(std::string_view inner) {
    if (inner == "job") {
        parts_.push_back({.kind = PartKind::Job});
        return;
    }
    constexpr std::string_view date = "date";
    const size_t colon = inner.find(':');
    const std::string_view name = inner.substr(0, colon);
    int offset = 0;
    bool valid = name == date;
    if (name.starts_with("date-") || name.starts_with("date+")) {
        uint16_t days = 0;
        const auto [end, error] = std::from_chars(name.data() + date.size() + 1, name.data() + name.size(), days);
        valid = error == std::errc{} && end == name.data() + name.size();
        offset = name[date.size()] == '-' ? -days : days;
    }
    if (!valid) {
        throw OptionError(place_, concat('{', inner,
                                         "} is not a placeholder. Choose from: {date}, {date:yyyy-MM-dd}, "
                                         "{date-1}, {job}."));
    }
    addDatePattern(colon == std::string_view::npos ? "yyyyMMdd" : inner.substr(colon + 1), offset);
}

void PathTemplate::addDatePattern(std::string_view pattern, int dayOffset) {
    using Token = std::pair<std::string_view, PartKind>;
    static constexpr std::array<Token, 6> tokens = {{{"yyyy", PartKind::Year},
                                                     {"yy", PartKind::ShortYear},
                                                     {"MM", PartKind::Month},
                                                     {"M", PartKind::ShortMonth},
                                                     {"dd", PartKind::Day},
                                                     {"d", PartKind::ShortDay}}};
    std::string_view rest = pattern;
    do {
        const std::string_view run = rest.substr(0, rest.find_first_not_of(rest.substr(0, 1)));
        const char c = run.empty() ? '%' : run.front();
        if (const auto token = std::ranges::find(tokens, run, &Token::first); token != tokens.end()) {
            parts_.push_back({.kind = token->second, .dayOffset = dayOffset});
        } else if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '%') {
            throw OptionError(place_, concat("The date pattern \"", pattern, "\" cannot hold `", run,
                                             c == 'm' ? "`, which means minutes" : "`",
                                             ". Write yyyy for the year, MM for the month and dd for the day."));
        } else {
            parts_.push_back({.text = std::string(run)});
        }
        rest.remove_prefix(run.size());
    } while (!rest.empty());
}

std::string PathTemplate::expand(const Part& part, const JobDate& day) {
    const auto digits = [&](size_t from, size_t count) {
        return compactDate(day.date + std::chrono::days(part.dayOffset)).substr(from, count);
    };
    const auto unpadded = [](const std::string& text) { return text.substr(text.front() == '0' ? 1 : 0); };
    switch (part.kind) {
    case PartKind::Job: return day.job;
    case PartKind::Year: return digits(0, 4);
    case PartKind::ShortYear: return digits(2, 2);
    case PartKind::Month: return digits(4, 2);
    case PartKind::ShortMonth: return unpadded(digits(4, 2));
    case PartKind::Day: return digits(6, 2);
    case PartKind::ShortDay: return unpadded(digits(6, 2));
    case PartKind::Literal: break;
    }
    return part.text;
}

std::string PathTemplate::expand(const JobDate& day) const {
    std::string text;
    for (const Part& part : parts_) {
        text += expand(part, day);
    }
    return text;
}

bool PathTemplate::has(PartKind kind, PartKind shortKind) const {
    return std::ranges::any_of(parts_, [=](const Part& part) { return part.kind == kind || part.kind == shortKind; });
}

bool PathTemplate::namesTheDay() const {
    return has(PartKind::Day, PartKind::ShortDay);
}

bool PathTemplate::namesTheDate() const {
    return namesTheDay() && has(PartKind::Month, PartKind::ShortMonth) && has(PartKind::Year, PartKind::ShortYear);
}

std::string PathTemplate::fixedFolder(const JobDate& day) const {
    std::string text;
    for (const Part& part : parts_) {
        if (part.kind != PartKind::Literal && part.kind != PartKind::Job) {
            break;
        }
        text += expand(part, day);
    }
    return text.substr(0, text.find_last_of("/\\") + 1);
}

} // namespace batchdesk
