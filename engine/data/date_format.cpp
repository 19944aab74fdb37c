#include "engine/data/date_format.h"

#include "engine/data/date.h"
#include "engine/data/utf8.h"
#include "engine/system/phrase.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>
#include <span>
#include <stdexcept>

namespace batchdesk {
namespace {

constexpr std::array<std::string_view, 12> monthNames = {"january",   "february", "march",    "april",
                                                         "may",       "june",     "july",     "august",
                                                         "september", "october",  "november", "december"};
constexpr std::array<std::string_view, 7> weekdayNames = {"monday", "tuesday",  "wednesday", "thursday",
                                                          "friday", "saturday", "sunday"};

std::string_view takeDigits(std::string_view& text, size_t most) {
    size_t count = 0;
    while (count < std::min(most, text.size()) && isDigit(text[count])) {
        ++count;
    }
    const std::string_view digits = text.substr(0, count);
    text.remove_prefix(count);
    return digits;
}

unsigned valueOf(std::string_view digits) {
    unsigned value = 0;
    for (const char c : digits) {
        value = (value * 10) + static_cast<unsigned>(c - '0');
    }
    return value;
}

/// `word` is in lower case.
bool takeWord(std::string_view& text, std::string_view word) {
    const bool found = std::ranges::equal(text.substr(0, word.size()), word, {}, absl::ascii_tolower);
    text.remove_prefix(found ? word.size() : 0);
    return found;
}

/// Three or more letters of one of the names. Returns its number, from 1, or 0.
unsigned takeName(std::string_view& text, std::span<const std::string_view> names) {
    const auto letters = static_cast<size_t>(std::ranges::find_if_not(text, absl::ascii_isalpha) - text.begin());
    for (unsigned index = 0; letters >= 3 && index < names.size(); ++index) {
        if (letters <= names[index].size() && takeWord(text, names[index].substr(0, letters))) {
            takeWord(text, ".");
            return index + 1;
        }
    }
    return 0;
}

void takeSpace(std::string_view& text) {
    while (takeWord(text, " ") || takeWord(text, "\u00A0") || takeWord(text, "\u202F")) {
    }
}

} // namespace

ValueProblem DateFields::toValue(TypeKind kind, int64_t& value) const {
    if (hour > (half == Half::Unsaid ? 23U : 12U) || minute > 59 || second > 59) {
        return ValueProblem::Unreadable;
    }
    const std::optional<Date> date = makeDate(year, month, day);
    if (!date) {
        return ValueProblem::NoSuchDay;
    }
    constexpr size_t places = 6;
    if (fraction.find_first_not_of('0', places) != std::string_view::npos) {
        return ValueProblem::TooManyPlaces;
    }
    const std::string_view kept = fraction.substr(0, places);
    const unsigned hours = half == Half::Unsaid ? hour : (hour % 12) + (half == Half::Afternoon ? 12 : 0);
    const int64_t time = (int64_t{(((hours * 60) + minute) * 60) + second} * microsecondsPerSecond) +
                         (valueOf(kept) * powersOfTen[places - kept.size()]);
    value = kind == TypeKind::Date ? dayNumber(*date) : (dayNumber(*date) * microsecondsPerDay) + time;
    return kind == TypeKind::Date && time != 0 ? ValueProblem::HasTime : ValueProblem::None;
}

DateFormat::DateFormat(std::string_view pattern) : pattern_(pattern) {
    bool isQuoted = false;
    while (!pattern.empty()) {
        const char first = pattern.front();
        const bool isField = !isQuoted && absl::ascii_isalpha(first) && first != 'T' && first != 'Z';
        const size_t length = isField ? std::min(pattern.find_first_not_of(first), pattern.size()) : 1;
        if (first == '\'') {
            isQuoted = !isQuoted;
        } else {
            tokens_.push_back(isField ? tokenOf(pattern.substr(0, length))
                                      : Token{.part = first == ' ' ? Part::Space : Part::Literal, .literal = first});
            parts_ |= 1U << static_cast<unsigned>(tokens_.back().part);
        }
        pattern.remove_prefix(length);
    }
    // Only their lengths tell numbers apart that have nothing between them.
    for (size_t i = 1; i < tokens_.size(); ++i) {
        if (tokens_[i - 1].part < Part::Fraction && tokens_[i].part <= Part::Fraction) {
            tokens_[i - 1].leastDigits = tokens_[i - 1].mostDigits;
            tokens_[i].leastDigits = tokens_[i].mostDigits;
        }
    }
}

DateFormat::Token DateFormat::tokenOf(std::string_view letters) {
    const size_t count = letters.size();
    switch (letters.front()) {
    case 'y':
        return count == 2 ? Token{.part = Part::ShortYear, .leastDigits = 2}
                          : Token{.part = Part::Year, .leastDigits = 4, .mostDigits = 4};
    case 'M': return {.part = count > 2 ? Part::MonthName : Part::Month};
    case 'd': return {.part = count > 2 ? Part::Weekday : Part::Day};
    case 'E': return {.part = Part::Weekday};
    case 'H': return {.part = Part::Hour};
    case 'h': return {.part = Part::HourOfHalf};
    case 'm': return {.part = Part::Minute, .leastDigits = 2};
    case 's': return {.part = Part::Second, .leastDigits = 2};
    case 'S': return {.part = Part::Fraction};
    case 'a': return {.part = Part::Half};
    default:
        throw std::invalid_argument(phrase("has \"%1\", which is none of yyyy, yy, MM, MMM, dd, EEE, HH, hh, mm, ss, "
                                           "SSS and a. Put other letters in single quotes.",
                                           letters));
    }
}

std::string_view DateFormat::flaw() const {
    if (has(Part::Minute) && !has(Part::Hour) && !has(Part::HourOfHalf)) {
        return phrase("has mm, which is minutes. Months are MM.");
    }
    if (!(has(Part::Year) || has(Part::ShortYear)) || !(has(Part::Month) || has(Part::MonthName)) || !has(Part::Day)) {
        return phrase("must have a year, a month and a day, as \"dd/MM/yyyy\" has.");
    }
    return has(Part::HourOfHalf) && !has(Part::Half) ? phrase("has hh without a (AM or PM). Hours up to 23 are HH.")
                                                     : "";
}

ValueProblem DateFormat::read(std::string_view text, DateFields& fields) const {
    fields = {};
    if (!take(text, fields)) {
        return ValueProblem::Unreadable;
    }
    if (text.empty()) {
        return ValueProblem::None;
    }
    const size_t before = text.size();
    if (!takeWord(text, "t")) {
        takeWord(text, ",");
        takeSpace(text);
    }
    return text.size() < before && !has(Part::Hour) && !has(Part::HourOfHalf) ? readTime(text, fields)
                                                                              : ValueProblem::Unreadable;
}

ValueProblem DateFormat::readTime(std::string_view text, DateFields& fields) {
    static const std::array times = {DateFormat("H:mm:ss"), DateFormat("H:mm"),      DateFormat("h:mm:ss a"),
                                     DateFormat("h:mm a"),  DateFormat("a h:mm:ss"), DateFormat("a h:mm"),
                                     DateFormat("HHmmss")};
    ValueProblem problem = ValueProblem::Unreadable;
    for (const DateFormat& time : times) {
        std::string_view rest = text;
        DateFields timed = fields;
        if (!time.take(rest, timed)) {
            continue;
        }
        if (rest.empty()) {
            fields = timed;
            return ValueProblem::None;
        }
        takeSpace(rest);
        problem = rest.find_first_of("Z+-UG") == 0 ? ValueProblem::HasZone : problem;
    }
    return problem;
}

bool DateFormat::take(std::string_view& text, DateFields& fields) const {
    return std::ranges::all_of(tokens_, [&](Token token) { return take(token, text, fields); });
}

bool DateFormat::take(Token token, std::string_view& text, DateFields& fields) const {
    if (token.part == Part::Literal) {
        const bool found = text.starts_with(token.literal);
        text.remove_prefix(found ? 1 : 0);
        return found;
    }
    const std::string_view digits = takeDigits(text, token.part < Part::Fraction ? token.mostDigits : 0);
    const unsigned number = valueOf(digits);
    switch (token.part) {
    case Part::Year: fields.year = number; break;
    case Part::ShortYear: fields.year = number + (number < 69 ? 2000 : 1900); break;
    case Part::Month: fields.month = number; break;
    case Part::Day: fields.day = number; break;
    case Part::Hour:
    case Part::HourOfHalf: fields.hour = number; break;
    case Part::Minute: fields.minute = number; break;
    case Part::Second:
        fields.second = number;
        if (!has(Part::Fraction) && text.size() > 1 && isDigit(text[1]) && takeWord(text, ".")) {
            fields.fraction = takeDigits(text, text.size());
        }
        break;
    case Part::Fraction: fields.fraction = takeDigits(text, text.size()); return !fields.fraction.empty();
    case Part::MonthName: fields.month = takeName(text, monthNames); return fields.month != 0;
    case Part::Weekday: return takeName(text, weekdayNames) != 0;
    case Part::Half:
        fields.half =
            takeWord(text, "pm") || takeWord(text, "오후") ? DateFields::Half::Afternoon : DateFields::Half::Morning;
        return fields.half == DateFields::Half::Afternoon || takeWord(text, "am") || takeWord(text, "오전");
    default: takeSpace(text); return true;
    }
    return digits.size() >= token.leastDigits;
}

} // namespace batchdesk
