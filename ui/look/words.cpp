#include "ui/look/words.h"

#include "engine/data/qt_date.h"
#include "engine/system/concat.h"
#include "engine/system/phrase.h"
#include "ui/look/schedule_words.h"

#include <QDateTime>
#include <QLocale>
#include <QTextDocument>

namespace batchdesk::ui {
namespace {

bool isNear(Date date) {
    return std::chrono::abs(today() - date) < std::chrono::days(180);
}

} // namespace

QString Words::dates(int64_t count) {
    return count == 1 ? tr("1 date") : tr("%1 dates").arg(number(count));
}

QString Words::fixes(int64_t count) {
    return count == 1 ? tr("1 fix") : tr("%1 fixes").arg(number(count));
}

QString Words::retries(int64_t count) {
    return count == 1 ? tr("1 retry") : tr("%1 retries").arg(number(count));
}

QString Words::shortDate(Date date) {
    return QLocale().toString(toQDate(date), isNear(date) ? tr("ddd d MMM") : tr("d MMM yyyy"));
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
    const QDateTime local = toQDateTime(instant);
    return QLocale().toString(local, isNear(toDate(local.date())) ? tr("d MMM HH:mm:ss") : tr("d MMM yyyy HH:mm:ss"));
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
    if (!day.whyNotStarted.empty()) {
        return message(day.whyNotStarted);
    }
    if (day.isPlanned || day.state == DayState::Late) {
        return plan(day);
    }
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
    if (day.isDayOff) {
        return tr("Nothing is expected on a day off.");
    }
    return day.inputs.empty() ? tr("This date has not been run.")
                              : tr("This date has not been run. It reads %1.").arg(files);
}

QString Words::plan(const Day& day) {
    const QString deadline = day.deadline ? ScheduleWords::when(*day.deadline) : QString();
    QStringList sentences;
    if (day.isPlanned) {
        sentences << (day.plannedAt ? tr("It runs %1.").arg(ScheduleWords::when(*day.plannedAt))
                                    : tr("It runs when its file arrives."))
                  << (day.deadline ? tr("It is late after %1.").arg(deadline) : "");
    } else {
        sentences << tr("It was not done by %1.").arg(deadline);
    }
    if (!day.awaitedJobs.empty()) {
        sentences << tr("It waits for %1.").arg(qt(joined(day.awaitedJobs)));
    } else if (day.isReadyToRun) {
        sentences << tr("Its file is there.");
    } else if (!day.absentInputs.empty()) {
        sentences << tr("%1 has not arrived.").arg(qt(day.absentInputs.front()));
    }
    sentences.removeAll("");
    return sentences.join(' ');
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
    // As phrases, since the table's name is one.
    const std::array sentences = {phrase("Rows are added to %1. Those of earlier runs stay.", table.name),
                                  phrase("Rows with the same key are replaced in %1.", table.name),
                                  phrase("The date’s rows are replaced in %1.", table.name),
                                  phrase("All rows are replaced in %1.", table.name)};
    return translated(sentences.at(static_cast<size_t>(table.replaces)));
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

QString Words::tooltip(const QString& plainText) {
    return plainText.isEmpty() ? QString() : Qt::convertFromPlainText(plainText, Qt::WhiteSpaceNormal);
}

} // namespace batchdesk::ui
