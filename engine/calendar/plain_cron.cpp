#include "engine/calendar/plain_cron.h"

#include "engine/calendar/business_calendar.h"
#include "engine/system/concat.h"

#include <QRegularExpression>
#include <absl/strings/ascii.h>

namespace batchdesk {

std::optional<PlainCron> PlainCron::of(std::string_view cron) {
    static const QRegularExpression shape(
        R"(\A(?:0 )?([0-5]?\d) ([01]?\d|2[0-3]|\*) ([*L]|0?[1-9]|[12]\d|3[01]) \* (\S+)\z)");
    const QRegularExpressionMatch match = shape.match(QString::fromUtf8(cron).simplified().toUpper().replace('?', '*'));
    const QString ofMonth = match.captured(3);
    const QString ofWeek = match.captured(4);
    const auto plain = [&match](Every every, int day = 1) {
        return PlainCron{
            .every = every, .hour = match.captured(2).toInt(), .minute = match.captured(1).toInt(), .day = day};
    };
    if (ofMonth == "*" && ofWeek == "*") {
        return plain(match.captured(2) == "*" ? Every::Hour : Every::Day);
    }
    if (!match.hasMatch() || match.captured(2) == "*") {
        return std::nullopt;
    }
    if (ofMonth != "*") {
        return ofWeek == "*" ? std::optional(plain(Every::Month, ofMonth.toInt())) : std::nullopt;
    }
    if (ofWeek == "MON-FRI" || ofWeek == "1-5") {
        return plain(Every::Weekday);
    }
    if (ofWeek.size() == 1 && ofWeek >= "0" && ofWeek <= "7") {
        return plain(Every::Week, ofWeek == "0" ? 7 : ofWeek.toInt());
    }
    const std::optional<size_t> day = weekdayNamed(ofWeek.toStdString());
    return day ? std::optional(plain(Every::Week, static_cast<int>(*day) + 1)) : std::nullopt;
}

std::string PlainCron::text() const {
    const std::string time = concat(minute, ' ', hour);
    switch (every) {
    case Every::Weekday: return time + " * * MON-FRI";
    case Every::Week:
        return concat(time, " * * ", absl::AsciiStrToUpper(std::string(weekdayNames.at(static_cast<size_t>(day - 1)))));
    case Every::Month: return concat(time, ' ', day == 0 ? "L" : concat(day), " * *");
    case Every::Hour: return concat(minute, " * * * *");
    case Every::Day: break;
    }
    return time + " * * *";
}

} // namespace batchdesk
