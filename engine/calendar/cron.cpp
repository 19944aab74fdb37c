#include "engine/calendar/cron.h"

#include "engine/system/errors.h"
#include "engine/system/phrase.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace batchdesk {
namespace {

using namespace std::chrono;

using DayRule = std::function<bool(Date)>;

struct FieldKind {
    std::string_view name;
    int least = 0;
    int most = 0;
    /// For the values from 1.
    QStringList words{};
    /// Where `*` starts, if not at the least.
    std::optional<int> first{};
};

[[noreturn]] void refuse(const FieldKind& kind, const QString& item) {
    throw UsageError(phrase("has \"%1\" for the %2, which goes from %3 to %4%5.", item.toStdString(), kind.name,
                            kind.least, kind.most,
                            kind.words.isEmpty() ? ""
                                                 : phrase(" or from %1 to %2", kind.words.front().toStdString(),
                                                          kind.words.back().toStdString())));
}

int valueOf(const QString& word, const FieldKind& kind, const QString& item) {
    bool isNumber = false;
    const int number = word.toInt(&isNumber);
    const int value = isNumber ? number : static_cast<int>(kind.words.indexOf(word)) + 1;
    if (value < kind.least || value > kind.most || (!isNumber && value == 0)) {
        refuse(kind, item);
    }
    return value;
}

/// `*`, a value or a range, with or without a step. A range may wrap round, as FRI-MON does.
std::bitset<60> valuesOfItem(const QString& item, const FieldKind& kind) {
    static const QRegularExpression shape(R"(\A(?:[*?]|(\w+)(?:-(\w+))?)(?:/(\d{1,9}))?\z)");
    const QRegularExpressionMatch match = shape.match(item);
    const int step = match.hasCaptured(3) ? match.captured(3).toInt() : 1;
    const int size = kind.most - kind.least + 1;
    if (!match.hasMatch() || step < 1 || step > size) {
        refuse(kind, item);
    }
    int first = match.hasCaptured(1) ? valueOf(match.captured(1), kind, item) : kind.first.value_or(kind.least);
    int last = match.hasCaptured(1) && !match.hasCaptured(3) ? first : kind.most;
    last = match.hasCaptured(2) ? valueOf(match.captured(2), kind, item) : last;
    // Sunday is both 0 and 7, so a week wraps round one sooner than its numbers do.
    const int period = kind.most == 7 ? 7 : size;
    first -= first > last ? period : 0;
    std::bitset<60> values;
    for (int value = first; value <= last; value += step) {
        values.set(static_cast<size_t>(value < kind.least ? value + period : value));
    }
    return values;
}

Date lastOfMonth(Date day) {
    const year_month_day date(day);
    return date.year() / date.month() / last;
}

unsigned dayOfMonth(Date day) {
    return static_cast<unsigned>(year_month_day(day).day());
}

/// Within the same month.
Date nearestWeekday(Date day) {
    if (weekday(day) == Saturday) {
        return day + days(dayOfMonth(day) == 1 ? 2 : -1);
    }
    return weekday(day) == Sunday ? day + days(day == lastOfMonth(day) ? -2 : 1) : day;
}

/// L, L-3, LW or 15W; empty for any other item.
DayRule ruleOfMonth(const QString& item, const FieldKind& kind) {
    static const QRegularExpression shape(R"(\A(?:L(?:-(\d+))?(W)?|(\d+)(W))\z)");
    const QRegularExpressionMatch match = shape.match(item);
    if (!match.hasMatch()) {
        return {};
    }
    const int before = match.hasCaptured(1) ? valueOf(match.captured(1), kind, item) : 0;
    const int number = match.hasCaptured(3) ? valueOf(match.captured(3), kind, item) : 0;
    return [before, number, wantsWeekday = item.endsWith('W')](Date day) {
        const Date named = number > 0 ? day + days(number) - days(dayOfMonth(day)) : lastOfMonth(day) - days(before);
        return lastOfMonth(named) == lastOfMonth(day) && day == (wantsWeekday ? nearestWeekday(named) : named);
    };
}

/// FRIL or FRI#2; empty for any other item.
DayRule ruleOfWeek(const QString& item, const FieldKind& kind) {
    static const QRegularExpression shape(R"(\A(\w+)(?:L|#([1-5]))\z)");
    const QRegularExpressionMatch match = shape.match(item);
    if (!match.hasMatch()) {
        return {};
    }
    return [wanted = weekday(static_cast<unsigned>(valueOf(match.captured(1), kind, item))),
            ordinal = match.captured(2).toUInt()](Date day) {
        return weekday(day) == wanted &&
               (ordinal == 0 ? day + weeks(1) > lastOfMonth(day) : (dayOfMonth(day) + 6) / 7 == ordinal);
    };
}

std::bitset<60> valuesOf(const QString& field, const FieldKind& kind) {
    std::bitset<60> values;
    for (const QString& item : field.split(',')) {
        values |= valuesOfItem(item, kind);
    }
    return values;
}

QStringList fieldsOf(std::string_view text) {
    static const std::map<QString, QString> macros = {
        {"@YEARLY", "0 0 1 1 *"}, {"@ANNUALLY", "0 0 1 1 *"}, {"@MONTHLY", "0 0 1 * *"}, {"@WEEKLY", "0 0 * * 0"},
        {"@DAILY", "0 0 * * *"},  {"@MIDNIGHT", "0 0 * * *"}, {"@HOURLY", "0 * * * *"}};
    const QString whole = QString::fromUtf8(text).simplified().toUpper();
    const auto macro = macros.find(whole);
    QStringList fields = (macro != macros.end() ? macro->second : whole).split(' ', Qt::SkipEmptyParts);
    if (macro == macros.end() && whole.startsWith('@')) {
        throw UsageError(phrase("can be @hourly, @daily, @weekly, @monthly or @yearly, but no other word with @."));
    }
    if (fields.size() != 5 && fields.size() != 6) {
        throw UsageError(phrase("has %1. It takes minute, hour, day, month and weekday, as in \"0 18 * * *\" for 18:00 "
                                "every day, and may have the second before them.",
                                counted(fields.size(), "field")));
    }
    return fields;
}

} // namespace

Cron::Cron(std::string_view text) {
    QStringList fields = fieldsOf(text);
    const bool isSprings = fields.size() == 6;
    seconds_ = valuesOf(isSprings ? fields.takeFirst() : "0", {.name = phrase("second"), .most = 59});
    minutes_ = valuesOf(fields[0], {.name = phrase("minute"), .most = 59});
    hours_ = valuesOf(fields[1], {.name = phrase("hour"), .most = 23});
    months_ = valuesOf(fields[3],
                       {.name = phrase("month"),
                        .least = 1,
                        .most = 12,
                        .words = {"JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"}});
    const auto daysOf = [](const QString& field, const FieldKind& kind, auto ruleOf) {
        Days found;
        for (const QString& item : field.split(',')) {
            if (DayRule rule = ruleOf(item, kind)) {
                found.rules.push_back(std::move(rule));
            } else {
                found.plain |= valuesOfItem(item, kind);
            }
        }
        return found;
    };
    ofMonth_ = daysOf(fields[2], {.name = phrase("day of the month"), .least = 1, .most = 31}, ruleOfMonth);
    ofWeek_ = daysOf(fields[4],
                     {.name = phrase("weekday"),
                      .most = 7,
                      .words = {"MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN"},
                      .first = isSprings ? 1 : 0},
                     ruleOfWeek);
    ofWeek_.plain[0] = ofWeek_.plain[0] || ofWeek_.plain[7];
    // As in cron, a field that starts with * is not set, though it have a step.
    const auto isSet = [](const QString& field) { return !field.startsWith('*') && !field.startsWith('?'); };
    takesEitherDay_ = !isSprings && isSet(fields[2]) && isSet(fields[4]);
    if (!nextAfter(WallTime{.date = year(2001) / 1 / 1})) {
        throw UsageError(phrase("names a day that never comes."));
    }
}

bool Cron::Days::has(Date day, unsigned number) const {
    return plain[number] || std::ranges::any_of(rules, [day](const DayRule& rule) { return rule(day); });
}

bool Cron::firesOn(Date day) const {
    const bool inMonth = ofMonth_.has(day, dayOfMonth(day));
    const bool inWeek = ofWeek_.has(day, weekday(day).c_encoding());
    return months_[static_cast<unsigned>(year_month_day(day).month())] &&
           (takesEitherDay_ ? inMonth || inWeek : inMonth && inWeek);
}

std::optional<seconds> Cron::firstTimeFrom(seconds from) const {
    for (seconds time = from; time < days(1);) {
        const hh_mm_ss parts(time);
        if (!hours_[static_cast<size_t>(parts.hours().count())]) {
            time = parts.hours() + hours(1);
        } else if (!minutes_[static_cast<size_t>(parts.minutes().count())]) {
            time = floor<minutes>(time) + minutes(1);
        } else if (!seconds_[static_cast<size_t>(parts.seconds().count())]) {
            ++time;
        } else {
            return time;
        }
    }
    return std::nullopt;
}

std::optional<WallTime> Cron::nextAfter(WallTime after) const {
    // A 29 February on a given weekday can be that far off.
    constexpr days longestWait(41 * 366);
    for (Date day = after.date; day < std::min(after.date + longestWait, allDates.last); ++day) {
        if (const auto time =
                firesOn(day) ? firstTimeFrom(day == after.date ? after.time + seconds(1) : seconds(0)) : std::nullopt) {
            return WallTime{.date = day, .time = *time};
        }
    }
    return std::nullopt;
}

std::optional<Cron::Firing> Cron::nextAfter(Instant after, const Zone& zone) const {
    if (hours_.count() < 24) {
        for (auto wall = nextAfter(zone.wallTimeOf(after)); wall; wall = nextAfter(*wall)) {
            if (const Instant at = zone.instantOf(*wall); at > after) {
                return Firing{.at = at, .day = wall->date};
            }
        }
        return std::nullopt;
    }
    // From one change of the clock to the next, the wall keeps step with the time that passes.
    for (Instant from = floor<seconds>(after) + seconds(1);;) {
        WallTime start = zone.wallTimeOf(from);
        --start.time;
        const std::optional<WallTime> wall = nextAfter(start);
        if (!wall) {
            return std::nullopt;
        }
        const Instant at = wall->date + wall->time - zone.offsetAt(from);
        from = zone.nextChangeAfter(from).value_or(Instant::max());
        if (at < from) {
            return Firing{.at = at, .day = wall->date};
        }
    }
}

} // namespace batchdesk
