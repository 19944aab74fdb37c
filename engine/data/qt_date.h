#pragma once

#include "engine/data/date.h"

#include <QDate>

namespace batchdesk {

constexpr qint64 julianDayOf1970 = 2'440'588;

inline QDate toQDate(Date date) {
    return QDate::fromJulianDay(julianDayOf1970 + dayNumber(date));
}

inline Date toDate(QDate date) {
    return dateFromDayNumber(date.toJulianDay() - julianDayOf1970);
}

/// In the machine's time zone. The engine never asks; the command line and the window do.
inline Date today() {
    return toDate(QDate::currentDate());
}

inline Date yesterday() {
    return today() - std::chrono::days(1);
}

} // namespace batchdesk
