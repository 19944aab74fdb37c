#include "ui/look/words.h"

#include "engine/data/qt_date.h"
#include "engine/system/concat.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>
#include <QTextDocument>

#include <cmath>

namespace batchdesk::ui {
namespace {

bool isNear(Date date) {
    return std::chrono::abs(today() - date) < std::chrono::days(180);
}

} // namespace

QString Words::number(int64_t value) {
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions); // The C locale would not group digits.
    return locale.toString(qint64{value});
}

QString Words::lines(int64_t count) {
    return count == 1 ? tr("1 line") : tr("%1 lines").arg(number(count));
}

QString Words::dates(int64_t count) {
    return count == 1 ? tr("1 date") : tr("%1 dates").arg(number(count));
}

QString Words::fixes(int64_t count) {
    return count == 1 ? tr("1 fix") : tr("%1 fixes").arg(number(count));
}

QString Words::retries(int64_t count) {
    return count == 1 ? tr("1 retry") : tr("%1 retries").arg(number(count));
}

QString Words::duration(Seconds duration) {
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

QString Words::shortDate(Date date) {
    return QLocale().toString(toQDate(date), isNear(date) ? tr("ddd d MMM") : tr("d MMM yyyy"));
}

QString Words::longDate(Date date) {
    return QLocale().toString(toQDate(date), tr("dddd d MMMM yyyy"));
}

QString Words::range(DateRange dates) {
    return dates.first == dates.last ? shortDate(dates.first)
                                     : tr("%1 – %2").arg(shortDate(dates.first), shortDate(dates.last));
}

QString Words::stretches(std::span<const Date> dates) {
    QStringList parts;
    while (!dates.empty()) {
        const auto gap =
            std::ranges::adjacent_find(dates, [](Date a, Date b) { return b != a + std::chrono::days(1); });
        const size_t size = gap == dates.end() ? dates.size() : static_cast<size_t>(gap - dates.begin()) + 1;
        parts << range({.first = dates.front(), .last = dates[size - 1]});
        dates = dates.subspan(size);
    }
    return parts.join(", ");
}

QString Words::moment(Instant instant) {
    const QDateTime local = QDateTime::fromMSecsSinceEpoch(instant.time_since_epoch().count());
    return QLocale().toString(local, isNear(toDate(local.date())) ? tr("d MMM HH:mm:ss") : tr("d MMM yyyy HH:mm:ss"));
}

QString Words::runTitle(const Run& run) {
    const QString realTitle = run.forced ? tr("Forced run %1") : tr("Run %1");
    return (run.dryRun ? tr("Dry run %1") : realTitle).arg(run.id.value_or(0));
}

QString Words::outcome(const Run& run) {
    const Counts counts = run.counts();
    QStringList sentences;
    if (isProcessed(run.outcome()) && std::ranges::all_of(run.steps, &StepRun::isTask)) {
        sentences << (run.dryRun ? tr("Its tasks were not carried out.") : tr("Every step completed."));
    } else if (isProcessed(run.outcome()) && counts.read == 0) {
        sentences << tr("There were no records.");
    } else if (run.outcome() == DayState::Done && counts.filtered == 0) {
        sentences << (run.dryRun ? tr("Every record would go through.") : tr("Every record went through."));
    } else if (isProcessed(run.outcome())) {
        sentences << (run.dryRun ? tr("%1 of %2 records would go through.") : tr("%1 of %2 records went through."))
                         .arg(number(counts.written), number(counts.read));
        if (counts.skipped > 0) {
            sentences << (counts.skipped == 1 ? tr("1 was skipped.")
                                              : tr("%1 were skipped.").arg(number(counts.skipped)));
        }
    }
    sentences << message(run.message);
    // The message says so where chunks were kept.
    const StepRun last = run.decisiveStep();
    if (run.dryRun) {
        sentences << tr("Nothing was written.");
    } else if (!isProcessed(run.outcome()) && run.status != RunStatus::Interrupted && last.counts.written > 0 &&
               last.status != StepStatus::Publishing && last.committed == 0) {
        sentences << tr("The records that the step counts as written are in none of its files or tables.");
    }
    return sentences.join(' ').simplified();
}

QString Words::outcome(const Day& day) {
    constexpr size_t mostNamed = 3;
    const QString files =
        day.inputs.size() > mostNamed
            ? tr("%1 and %2 more files").arg(qt(day.inputs.front()), number(std::ssize(day.inputs) - 1))
            : qt(joined(day.inputs));
    if (day.isReadyToRun) {
        return (day.inputs.size() > 1 ? tr("%1 have arrived and have not been processed.")
                                      : tr("%1 has arrived and has not been processed."))
            .arg(files);
    }
    if (day.hasNewFixes && !day.needsForce) {
        QStringList sentences{tr("Its outputs do not have the latest fixes yet. Rerun it to apply them.")};
        if (!day.repeatedTasks.empty()) {
            sentences << tr("That does these steps again: %1.").arg(qt(joined(day.repeatedTasks)));
        }
        std::ranges::transform(day.lapsingFixes, std::back_inserter(sentences), lapse);
        return sentences.join(' ');
    }
    if (!day.note.empty()) {
        return message(day.note);
    }
    if (day.state == DayState::Running) {
        return tr("Its outputs appear when the run has finished.");
    }
    if (day.lastRun) {
        return outcome(*day.lastRun);
    }
    return day.inputs.empty() ? tr("This date has not been run.")
                              : tr("This date has not been run. It reads %1.").arg(files);
}

QString Words::deed(const AuditEntry& entry) {
    const QString who = entry.signature.user.empty() ? tr("Somebody") : qt(entry.signature.user);
    const QString run = QString::number(entry.run.value_or(0));
    const QString which = entry.lines == 1 ? tr("line %1").arg(number(entry.firstLine)) : lines(entry.lines);
    switch (entry.action) {
    case AuditAction::Run: return tr("%1 started run %2").arg(who, run);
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

QString Words::kind(const SkipKind& kind) {
    switch (kind.cause) {
    case SkipCause::FieldCount: return tr("Wrong number of fields");
    case SkipCause::Quoting: return tr("Stray quote");
    case SkipCause::Encoding: return tr("Unreadable characters");
    case SkipCause::EmptyValue: return tr("Empty %1").arg(qt(kind.column));
    case SkipCause::BadValue: return tr("Bad %1").arg(qt(kind.column));
    case SkipCause::Length: return tr("Wrong length");
    case SkipCause::Malformed: return tr("Malformed record");
    case SkipCause::Unwritable: return tr("Cannot write %1").arg(qt(kind.column));
    case SkipCause::TotalLine: return tr("Total line");
    case SkipCause::RepeatedHeader: return tr("Repeated header");
    case SkipCause::Invalid: return kind.column.empty() ? tr("Failed a check") : tr("Invalid %1").arg(qt(kind.column));
    case SkipCause::Calculation: return tr("Calculation failed");
    case SkipCause::NoMatch: return tr("Unknown %1").arg(qt(kind.column));
    case SkipCause::Request: return tr("Request failed");
    case SkipCause::Refused:
        return kind.column.empty() ? tr("Refused by the database") : tr("Table cannot hold %1").arg(qt(kind.column));
    case SkipCause::Rejected: break;
    }
    return kind.column.empty() ? tr("Rejected") : tr("Rejected %1").arg(qt(kind.column));
}

QString Words::lapse(const LapsedFixes& lapsing) {
    QStringList numbers;
    std::ranges::transform(lapsing.lines, std::back_inserter(numbers),
                           [](int64_t line) { return QString::number(line); });
    if (lapsing.count > numbers.size()) {
        numbers << "…";
    }
    const QString sentence = lapsing.count == 1 ? tr("%1 will lapse with the change to %2: line %3.")
                                                : tr("%1 will lapse with the change to %2: lines %3.");
    return sentence.arg(fixes(lapsing.count), qt(lapsing.file), numbers.join(", "));
}

QString Words::tableChange(const WrittenTable& table) {
    const std::array sentences = {tr("Rows are added to %1. Those of earlier runs stay."),
                                  tr("Rows with the same key are replaced in %1."),
                                  tr("The date’s rows are replaced in %1."), tr("All rows are replaced in %1.")};
    return sentences.at(static_cast<size_t>(table.replaces)).arg(qt(table.name));
}

QString Words::progress(const Run& run) {
    const StepRun step = run.steps.empty() ? StepRun{} : run.steps.back();
    const std::optional<Seconds> left = step.timeLeft();
    const QString name =
        step.position > 0 || step.isTask ? tr("Step %1: %2").arg(step.position + 1).arg(qt(step.name)) : "";
    const auto named = [&](QStringList parts) {
        parts.prepend(name);
        parts << (step.counts.retries > 0 ? retries(step.counts.retries) : "");
        parts.removeAll("");
        return parts.isEmpty() ? tr("Starting…") : parts.join(" · ");
    };
    if (!left) {
        // A query does not say how many rows it has.
        return named({step.counts.read > 0 ? tr("%1 records read").arg(number(step.counts.read)) : ""});
    }
    QString remaining = *left < Seconds(1) ? tr("less than a second left") : tr("about %1 left").arg(duration(*left));
    if (step.progress >= 1) {
        remaining = tr("writing the results");
    }
    return named({tr("%1%").arg(static_cast<int>(step.progress * 100)),
                  tr("%1 records/s").arg(number(step.recordsPerSecond())), remaining});
}

QString Words::message(std::string_view text) {
    static const QRegularExpression key("`([^`]*)`");
    return qt(text).remove(" (--force)").replace(key, "‘\\1’");
}

QString Words::tooltip(const QString& plainText) {
    return plainText.isEmpty() ? QString() : Qt::convertFromPlainText(plainText, Qt::WhiteSpaceNormal);
}

} // namespace batchdesk::ui
