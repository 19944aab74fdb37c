#pragma once

#include "engine/history/audit_trail.h"
#include "engine/history/skip_store.h"
#include "engine/workspace/day.h"

#include <QCoreApplication>

namespace batchdesk::ui {

inline QString qt(std::string_view utf8) {
    return QString::fromUtf8(utf8);
}

/// How the window spells numbers, times and what has happened.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static QString number(int64_t value);
    static QString lines(int64_t count);
    static QString dates(int64_t count);
    static QString fixes(int64_t count);
    static QString retries(int64_t count);
    static QString duration(Seconds duration);
    /// Fri 15 Mar, with the year unless it is near.
    static QString shortDate(Date date);
    static QString longDate(Date date);
    static QString range(DateRange dates);
    /// "Mon 4 Mar – Wed 6 Mar, Fri 8 Mar" for sorted dates.
    static QString stretches(std::span<const Date> dates);
    /// 16 Mar 07:30:00, with the year unless it is near.
    static QString moment(Instant instant);
    /// "Forced run 12"
    static QString runTitle(const Run& run);
    /// What happened in a run that has ended, and what to do about it.
    static QString outcome(const Run& run);
    /// The same for a day.
    static QString outcome(const Day& day);
    /// "42% · 1,200,000 records/s · about 3 s left"
    static QString progress(const Run& run);
    /// "mina dismissed line 3"
    static QString deed(const AuditEntry& entry);
    /// "amount is empty"
    static QString kind(const SkipKind& kind);
    static QString lapse(const LapsedFixes& lapsing);
    static QString tableChange(const WrittenTable& table);
    /// One of the engine's messages, without what is meant for a terminal.
    static QString message(std::string_view text);
    /// Qt shows a tooltip as markup if it looks like markup.
    static QString tooltip(const QString& plainText);
};

} // namespace batchdesk::ui
