#pragma once

#include "engine/alerts/alert.h"
#include "engine/calendar/timetable.h"

#include <QCoreApplication>

namespace batchdesk::ui {

/// How the window spells schedules and alerts.
class ScheduleWords {
    Q_DECLARE_TR_FUNCTIONS(ScheduleWords)

public:
    /// "Weekdays at 18:00, and when its file arrives". An empty `cron` is none.
    static QString rhythm(const std::string& cron, bool onArrival);
    /// The same, with its time zone if that is not the machine's.
    static QString rhythm(const Schedule& schedule);
    /// "Mon–Fri", for names as a job file has them.
    static QString weekdays(std::span<const std::string> names);
    /// "today 18:00" or "Fri 15 Mar 18:00", by the machine's clock.
    static QString when(Instant instant);
    /// "18:00", with the seconds only if it has some.
    static QString clock(QTime time);
    /// "18:00" or, if that is on another day, "Fri 18:00".
    static QString timeSeenFrom(Date day, Instant instant);

    struct Notice {
        QString title;
        QString text;
    };
    /// For one or more of one job.
    static Notice notice(std::span<const Alert> alerts);
};

} // namespace batchdesk::ui
