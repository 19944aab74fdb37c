#include "ui/look/schedule_words.h"

#include "engine/calendar/plain_cron.h"
#include "engine/data/qt_date.h"
#include "ui/look/words.h"

namespace batchdesk::ui {
namespace {

QString timesOf(const std::string& cron) {
    using enum PlainCron::Every;
    const std::optional<PlainCron> plain = PlainCron::of(cron);
    if (!plain) {
        return ScheduleWords::tr("Cron %1").arg(qt(cron).simplified());
    }
    const QString time = QTime(plain->hour, plain->minute).toString("HH:mm");
    switch (plain->every) {
    case Weekday: return ScheduleWords::tr("Weekdays at %1").arg(time);
    case Week: return ScheduleWords::tr("Every %1 at %2").arg(QLocale().dayName(plain->day), time);
    case Month:
        return plain->day == 0 ? ScheduleWords::tr("The last day of the month at %1").arg(time)
                               : ScheduleWords::tr("Day %1 of the month at %2").arg(plain->day).arg(time);
    case Hour: return ScheduleWords::tr("Every hour at %1").arg(time.mid(2));
    case Day: break;
    }
    return ScheduleWords::tr("Every day at %1").arg(time);
}

QString wordOf(Event event) {
    const auto state = std::ranges::find(dayStateNames, nameOf(event));
    return Words::state(static_cast<DayState>(state - dayStateNames.begin()));
}

} // namespace

QString ScheduleWords::rhythm(const std::string& cron, bool onArrival) {
    if (cron.empty()) {
        return onArrival ? tr("When its file arrives") : tr("Only by hand");
    }
    return onArrival ? tr("%1, and when its file arrives").arg(timesOf(cron)) : timesOf(cron);
}

QString ScheduleWords::rhythm(const Schedule& schedule) {
    const QString words = rhythm(schedule.cronText, schedule.onArrival);
    const Instant now = systemTime();
    const bool isElsewhere = schedule.cron && schedule.zone.offsetAt(now).count() != toQDateTime(now).offsetFromUtc();
    return isElsewhere ? tr("%1 (%2)").arg(words, qt(schedule.zone.name())) : words;
}

QString ScheduleWords::weekdays(std::span<const std::string> names) {
    std::set<int> days;
    for (const std::string& name : names) {
        days.insert(static_cast<int>(weekdayNamed(name).value_or(0)) + 1);
    }
    if (days.empty() || days.size() == weekdayNames.size()) {
        return tr("Every day");
    }
    QStringList words;
    for (const int day : days) {
        words << QLocale().dayName(day, QLocale::ShortFormat);
    }
    const bool isOneStretch = days.size() > 2 && *days.rbegin() - *days.begin() + 1 == std::ssize(days);
    return isOneStretch ? tr("%1–%2").arg(words.front(), words.back()) : words.join(", ");
}

QString ScheduleWords::clock(QTime time) {
    return time.toString(time.second() == 0 ? "HH:mm" : "HH:mm:ss");
}

QString ScheduleWords::timeSeenFrom(Date day, Instant instant) {
    const QDate own = toQDateTime(instant).date();
    return toDate(own) == day ? clock(toQDateTime(instant).time())
                              : tr("%1 %2").arg(QLocale().toString(own, "ddd"), clock(toQDateTime(instant).time()));
}

QString ScheduleWords::when(Instant instant) {
    const Date date = toDate(toQDateTime(instant).date());
    if (date == today() || date == today() + std::chrono::days(1)) {
        return (date == today() ? tr("today %1") : tr("tomorrow %1")).arg(clock(toQDateTime(instant).time()));
    }
    return tr("%1 %2").arg(Words::shortDate(date), clock(toQDateTime(instant).time()));
}

ScheduleWords::Notice ScheduleWords::notice(std::span<const Alert> alerts) {
    const Alert& first = alerts.front();
    if (alerts.size() == 1) {
        return {.title = tr("%1, %2: %3").arg(qt(first.day.job), Words::shortDate(first.day.date), wordOf(first.event)),
                .text = Words::message(detailOf(first))};
    }
    std::map<Event, int64_t, std::greater<>> counts;
    std::set<Date> dates;
    for (const Alert& alert : alerts) {
        ++counts[alert.event];
        dates.insert(alert.day.date);
    }
    QStringList parts;
    for (const auto& [event, count] : counts) {
        parts << tr("%1: %2").arg(wordOf(event), Words::number(count));
    }
    return {.title =
                tr("%1, %2").arg(qt(first.day.job), Words::range({.first = *dates.begin(), .last = *dates.rbegin()})),
            .text = parts.join(" · ")};
}

} // namespace batchdesk::ui
