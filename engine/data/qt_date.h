#pragma once

#include "engine/data/date.h"
#include "engine/system/clock.h"

#include <QDate>
#include <QDateTime>

namespace batchdesk {

constexpr qint64 julianDayOf1970 = 2'440'588;

inline QDate toQDate(Date date) {
    return QDate::fromJulianDay(julianDayOf1970 + dayNumber(date));
}

inline Date toDate(QDate date) {
    return dateFromDayNumber(date.toJulianDay() - julianDayOf1970);
}

/// In the machine's time zone.
inline QDateTime toQDateTime(Instant instant) {
    return QDateTime::fromMSecsSinceEpoch(instant.time_since_epoch().count());
}

inline Instant toInstant(const QDateTime& time) {
    return Instant(std::chrono::milliseconds(time.toMSecsSinceEpoch()));
}

/// In the machine's time zone. The engine never asks; the command line and the window do.
inline Date today() {
    return toDate(QDate::currentDate());
}

inline Date yesterday() {
    return today() - std::chrono::days(1);
}

/// 2024-03-16T07:30:00+09:00, in the machine's time zone.
inline std::string localTime(Instant instant) {
    const QDateTime local = toQDateTime(instant);
    return local.toOffsetFromUtc(local.offsetFromUtc()).toString(Qt::ISODate).toStdString();
}

} // namespace batchdesk
