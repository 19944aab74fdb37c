#include "engine/reports/wording.h"

#include "engine/data/qt_date.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace batchdesk {

void Wording::useLocaleFor(QLocale::Language words) {
    const QLocale system = QLocale::system();
    const QLocale own(words, system.territory());
    // A system may have one language for messages and another for dates.
    QLocale::setDefault(system.dayName(Qt::Monday) == own.dayName(Qt::Monday) ? system : own);
}

QString Wording::number(int64_t value) {
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions); // The C locale would not group digits.
    return locale.toString(qint64{value});
}

QString Wording::lines(int64_t count) {
    return count == 1 ? tr("1 line") : tr("%1 lines").arg(number(count));
}

QString Wording::duration(Seconds duration) {
    const double seconds = duration.count();
    if (seconds > 0 && seconds < 0.001) {
        return tr("<1 ms");
    }
    if (seconds < 0.9995) {
        return tr("%1 ms").arg(std::lround(seconds * 1000));
    }
    if (seconds < 59.95) {
        return tr("%1 s").arg(QLocale().toString(seconds, 'f', 1));
    }
    const long whole = std::lround(seconds);
    return whole < 3600 ? tr("%1 min %2 s").arg(whole / 60).arg(whole % 60)
                        : tr("%1 h %2 min").arg(whole / 3600).arg(whole % 3600 / 60);
}

QString Wording::longDate(Date date) {
    return QLocale().toString(toQDate(date), tr("dddd d MMMM yyyy"));
}

QString Wording::runTitle(const Run& run) {
    const QString realTitle = run.forced ? tr("Forced run %1") : tr("Run %1");
    return (run.dryRun ? tr("Dry run %1") : realTitle).arg(run.id.value_or(0));
}

QString Wording::deed(const AuditEntry& entry) {
    const QString who = entry.signature.user.empty() ? tr("Somebody") : QString::fromUtf8(entry.signature.user);
    const QString run = QString::number(entry.run.value_or(0));
    const QString which = entry.lines == 1 ? tr("line %1").arg(number(entry.firstLine)) : lines(entry.lines);
    switch (entry.action) {
    case AuditAction::Run:
        return entry.signature.channel == Channel::Scheduler ? tr("The schedule started run %1").arg(run)
                                                             : tr("%1 started run %2").arg(who, run);
    case AuditAction::Pause: return tr("%1 paused the schedule").arg(who);
    case AuditAction::Resume: return tr("%1 resumed the schedule").arg(who);
    case AuditAction::Force: return tr("%1 forced run %2").arg(who, run);
    case AuditAction::DryRun: return tr("%1 started dry run %2").arg(who, run);
    case AuditAction::Replace: return tr("%1 fixed %2").arg(who, which);
    case AuditAction::Dismiss: return tr("%1 dismissed %2").arg(who, which);
    case AuditAction::Undo: return tr("%1 undid a change to %2").arg(who, which);
    case AuditAction::Stop: break;
    }
    const QString stopper = entry.signature.user.empty() ? tr("Ctrl+C or a shutdown") : who;
    return entry.run ? tr("%1 stopped run %2").arg(stopper, run)
                     : tr("%1 stopped a range before this date").arg(stopper);
}

QString Wording::kind(const SkipKind& kind) {
    switch (kind.cause) {
    case SkipCause::FieldCount: return tr("Wrong number of fields");
    case SkipCause::Quoting: return tr("Stray quote");
    case SkipCause::Encoding: return tr("Unreadable characters");
    case SkipCause::EmptyValue: return tr("Empty %1").arg(QString::fromUtf8(kind.column));
    case SkipCause::BadValue: return tr("Bad %1").arg(QString::fromUtf8(kind.column));
    case SkipCause::Length: return tr("Wrong length");
    case SkipCause::Malformed: return tr("Malformed record");
    case SkipCause::Unwritable: return tr("Cannot write %1").arg(QString::fromUtf8(kind.column));
    case SkipCause::TotalLine: return tr("Total line");
    case SkipCause::RepeatedHeader: return tr("Repeated header");
    case SkipCause::Invalid:
        return kind.column.empty() ? tr("Failed a check") : tr("Invalid %1").arg(QString::fromUtf8(kind.column));
    case SkipCause::Calculation: return tr("Calculation failed");
    case SkipCause::NoMatch: return tr("Unknown %1").arg(QString::fromUtf8(kind.column));
    case SkipCause::Request: return tr("Request failed");
    case SkipCause::Refused:
        return kind.column.empty() ? tr("Refused by the database")
                                   : tr("Table cannot hold %1").arg(QString::fromUtf8(kind.column));
    case SkipCause::Rejected: break;
    }
    return kind.column.empty() ? tr("Rejected") : tr("Rejected %1").arg(QString::fromUtf8(kind.column));
}

QString Wording::message(std::string_view text) {
    return withoutTerminalMarks(translated(text));
}

QString Wording::translated(std::string_view message) {
    // A translator would take a zero byte for the end.
    return message.find('\0') != std::string_view::npos
               ? QString::fromUtf8(message)
               : QCoreApplication::translate(messageContext, std::string(message).c_str());
}

QString Wording::withoutTerminalMarks(QString message) {
    static const QRegularExpression key("`([^`]*)`");
    return message.remove(" (--force)").replace(key, "‘\\1’");
}

QString Wording::state(DayState state) {
    switch (state) {
    case DayState::Running: return tr("Running");
    case DayState::Done: return tr("Done");
    case DayState::DoneWithSkips: return tr("Done with skips");
    case DayState::NotExpected: return tr("Not expected");
    case DayState::Missing: return tr("File missing");
    case DayState::Changed: return tr("Changed");
    case DayState::Waiting: return tr("Waiting");
    case DayState::Late: return tr("Late");
    case DayState::Stopped: return tr("Stopped");
    case DayState::Failed: return tr("Failed");
    case DayState::Interrupted: return tr("Interrupted");
    case DayState::Pending: break;
    }
    return tr("Not run");
}

QString Wording::longRange(DateRange dates) {
    return dates.first == dates.last ? longDate(dates.first)
                                     : tr("%1 to %2").arg(longDate(dates.first), longDate(dates.last));
}

QString Wording::longMoment(Instant instant) {
    return QLocale().toString(toQDateTime(instant), tr("d MMM yyyy HH:mm:ss"));
}

QString Wording::chartDate(Date date, bool withYear) {
    return QLocale().toString(toQDate(date), withYear ? tr("d MMM yyyy") : tr("ddd d MMM"));
}

QString Wording::oddity(const Oddity& oddity, Date date) {
    const QString weekday = QLocale().standaloneDayName(toQDate(date).dayOfWeek());
    if (oddity.measure == Oddity::Measure::Duration) {
        return tr("It took %1, where %2 is usual on a %3.")
            .arg(duration(Seconds(oddity.value)), duration(Seconds(oddity.usual)), weekday);
    }
    const QString reader = oddity.step.empty() ? tr("It") : tr("Step %1").arg(QString::fromStdString(oddity.step));
    return tr("%1 read %2 records, where %3 are usual on a %4.")
        .arg(reader, number(std::llround(oddity.value)), number(std::llround(oddity.usual)), weekday);
}

QString Wording::oddities(std::span<const Oddity> oddities, Date date) {
    QStringList sentences;
    for (const Oddity& each : oddities) {
        sentences << oddity(each, date);
    }
    return sentences.join(' ');
}

} // namespace batchdesk
