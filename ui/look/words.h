#pragma once

#include "engine/reports/wording.h"
#include "engine/workspace/day.h"

#include <QCoreApplication>

namespace batchdesk::ui {

inline QString qt(std::string_view utf8) {
    return QString::fromUtf8(utf8);
}

/// How the window spells numbers, times and what has happened.
class Words : public Wording {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static QString dates(int64_t count);
    static QString fixes(int64_t count);
    static QString retries(int64_t count);
    /// Fri 15 Mar, with the year unless it is near.
    static QString shortDate(Date date);
    static QString range(DateRange dates);
    /// "Mon 4 Mar – Wed 6 Mar, Fri 8 Mar" for sorted dates.
    static QString stretches(std::span<const Date> dates);
    /// 16 Mar 07:30:00, with the year unless it is near.
    static QString moment(Instant instant);
    /// What happened in a run that has ended, and what to do about it.
    static QString outcome(const Run& run);
    /// The same for a day.
    static QString outcome(const Day& day);
    /// "42% · 1,200,000 records/s · about 3 s left"
    static QString progress(const Run& run);
    static QString lapse(const LapsedFixes& lapsing);
    static QString tableChange(const WrittenTable& table);
    /// Qt shows a tooltip as markup if it looks like markup.
    static QString tooltip(const QString& plainText);

private:
    /// Of a day that is planned or late.
    static QString plan(const Day& day);
};

} // namespace batchdesk::ui
