#pragma once

#include "engine/history/audit_trail.h"
#include "engine/history/skip_store.h"
#include "engine/reports/unusual.h"

#include <QCoreApplication>
#include <QLocale>

namespace batchdesk {

/// How reports and the window alike spell numbers, times and what has happened.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// That of the engine's phrases and of the help on keys, among the translations.
    static constexpr const char* messageContext = "Message";

    /// Keeps the system's way with numbers where it can, but not its names of days and months in another language.
    static void useLocaleFor(QLocale::Language words);

    static QString number(int64_t value);
    static QString lines(int64_t count);
    static QString duration(Seconds duration);
    static QString longDate(Date date);
    /// "Forced run 12"
    static QString runTitle(const Run& run);
    /// "mina dismissed line 3"
    static QString deed(const AuditEntry& entry);
    /// "amount is empty"
    static QString kind(const SkipKind& kind);
    /// One of the engine's messages: translated, and without what is meant for a terminal.
    static QString message(std::string_view text);
    // Its two halves, for whoever changes it in between.
    static QString translated(std::string_view message);
    static QString withoutTerminalMarks(QString message);
    static QString state(DayState state);
    // These have the year, as they are read long afterwards.
    static QString longRange(DateRange dates);
    static QString longMoment(Instant instant);
    static QString chartDate(Date date, bool withYear);
    /// "12,000 records, where 24,000 are usual on a Monday."
    static QString oddity(const Oddity& oddity, Date date);
    static QString oddities(std::span<const Oddity> oddities, Date date);
};

inline std::string text(const QString& words) {
    return words.toStdString();
}

} // namespace batchdesk
