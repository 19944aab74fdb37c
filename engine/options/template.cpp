#include "engine/options/template.h"

#include "engine/data/format_value.h"
#include "engine/options/suggestion.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"
#include "engine/system/secrets.h"

#include <QRegularExpression>
#include <absl/strings/str_replace.h>

#include <algorithm>
#include <charconv>

namespace batchdesk {
namespace {

/// Whether what stands between two braces was meant as a placeholder.
bool looksLikeName(std::string_view inner) {
    static const QRegularExpression name(R"(^\w[\w+\-. ]*(?<! )(:\w[^{}"']*)?$)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    return name.match(QString::fromUtf8(inner)).hasMatch();
}

} // namespace

Template::Template(const PlacedText& source, const Params& params, Style style) : place_(source.place) {
    std::string_view text = source.text;
    const bool isStrict = style == Style::Strict || text.find("{{") != std::string_view::npos;
    while (!text.empty()) {
        const size_t close = text.starts_with('{') ? text.find('}') : std::string_view::npos;
        size_t taken = std::max<size_t>(std::min(text.find_first_of("{}"), text.size()), 1);
        if (isStrict && (text.starts_with("{{") || text.starts_with("}}"))) {
            addLiteral(text.substr(0, 1));
            taken = 2;
        } else if (close != std::string_view::npos && (isStrict || looksLikeName(text.substr(1, close - 1)))) {
            addPlaceholder(text.substr(1, close - 1), params, style);
            taken = close + 1;
        } else if (isStrict && (text.front() == '{' || text.front() == '}')) {
            throw OptionError(place_, phrase("A brace has no partner. Write {{ or }} for the brace itself."));
        } else {
            addLiteral(text.substr(0, taken));
        }
        text.remove_prefix(taken);
    }
}

std::string Template::literal(std::string_view text, Style style) {
    const std::string source(text);
    return style == Style::Strict || source.find('{') != std::string::npos
               ? absl::StrReplaceAll(source, {{"{", "{{"}, {"}", "}}"}})
               : source;
}

void Template::addLiteral(std::string_view text) {
    if (parts_.empty() || parts_.back().kind != Kind::Literal) {
        parts_.emplace_back();
    }
    parts_.back().text += text;
}

void Template::addPlaceholder(std::string_view inner, const Params& params, Style style) {
    if (addDate(inner)) {
        return;
    }
    if (const auto knownAs = params.find(inner); inner == "job" && knownAs != params.end()) {
        addLiteral(knownAs->second);
    } else if (inner == "job" || inner == "run_id") {
        parts_.push_back({.kind = inner == "job" ? Kind::Job : Kind::RunId});
    } else if ((inner.starts_with("env:") || inner.starts_with("secret:")) && !inner.ends_with(':')) {
        parts_.push_back({.kind = Kind::Hidden, .name = std::string(inner)});
    } else if (const auto param = params.find(inner); param != params.end()) {
        parts_.push_back({.kind = Kind::Param, .text = param->second, .name = param->first});
    } else if (style == Style::LooseWithColumns) {
        parts_.push_back({.kind = Kind::Column, .name = std::string(inner)});
    } else {
        std::vector<std::string> names = {"date",   "date:yyyy-MM-dd", "date-1",     "job",
                                          "run_id", "env:NAME",        "secret:NAME"};
        for (const auto& [name, value] : params) {
            names.push_back(name);
        }
        throw OptionError(place_, phrase("{%1} is not a placeholder. %2 Write {{ and }} for the braces themselves.",
                                         inner, suggestion(inner, names)));
    }
}

bool Template::addDate(std::string_view inner) {
    constexpr std::string_view date = "date";
    const size_t colon = inner.find(':');
    const std::string_view name = inner.substr(0, colon);
    int offset = 0;
    bool isDate = name == date;
    if (name.starts_with("date-") || name.starts_with("date+")) {
        uint16_t days = 0;
        const auto [end, error] = std::from_chars(name.data() + date.size() + 1, name.data() + name.size(), days);
        isDate = error == std::errc{} && end == name.data() + name.size();
        offset = name[date.size()] == '-' ? -days : days;
    }
    if (isDate) {
        addDatePattern(colon == std::string_view::npos ? "yyyyMMdd" : inner.substr(colon + 1), offset);
    }
    return isDate;
}

void Template::addDatePattern(std::string_view pattern, int dayOffset) {
    using Token = std::pair<std::string_view, Kind>;
    static constexpr std::array<Token, 6> tokens = {{{"yyyy", Kind::Year},
                                                     {"yy", Kind::ShortYear},
                                                     {"MM", Kind::Month},
                                                     {"M", Kind::ShortMonth},
                                                     {"dd", Kind::Day},
                                                     {"d", Kind::ShortDay}}};
    std::string_view rest = pattern;
    do {
        const std::string_view run = rest.substr(0, rest.find_first_not_of(rest.substr(0, 1)));
        const char c = run.empty() ? '%' : run.front();
        if (const auto token = std::ranges::find(tokens, run, &Token::first); token != tokens.end()) {
            parts_.push_back({.kind = token->second, .dayOffset = dayOffset});
        } else if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '%') {
            throw OptionError(place_, phrase("The date pattern \"%1\" cannot hold `%2`%3. Write yyyy for the year, MM "
                                             "for the month and dd for the day.",
                                             pattern, run, c == 'm' ? phrase(", which means minutes") : ""));
        } else {
            addLiteral(run);
        }
        rest.remove_prefix(run.size());
    } while (!rest.empty());
}

std::string Template::Part::shown(const Scope& scope) const {
    const auto digits = [&](size_t from, size_t count) {
        return compactDate(scope.day.date + std::chrono::days(dayOffset)).substr(from, count);
    };
    const auto unpadded = [](const std::string& two) { return two.substr(two.front() == '0' ? 1 : 0); };
    switch (kind) {
    case Kind::Job: return scope.day.job;
    case Kind::RunId: return concat(scope.runId);
    case Kind::Year: return digits(0, 4);
    case Kind::ShortYear: return digits(2, 2);
    case Kind::Month: return digits(4, 2);
    case Kind::ShortMonth: return unpadded(digits(4, 2));
    case Kind::Day: return digits(6, 2);
    case Kind::ShortDay: return unpadded(digits(6, 2));
    case Kind::Hidden:
    case Kind::Column: return concat('{', name, '}');
    case Kind::Literal:
    case Kind::Param: break;
    }
    return text;
}

std::string Template::Part::revealed(const Scope& scope) const {
    return kind == Kind::Hidden ? secrets::reveal(name) : shown(scope);
}

bool Template::has(Kind kind) const {
    return std::ranges::count(parts_, kind, &Part::kind) > 0;
}

std::string Template::shown(const Scope& scope) const {
    std::string text;
    for (const Part& part : parts_) {
        text += part.shown(scope);
    }
    return text;
}

std::string Template::revealed(const Scope& scope) const {
    std::string text;
    for (const Part& part : parts_) {
        text += part.revealed(scope);
    }
    return text;
}

} // namespace batchdesk
