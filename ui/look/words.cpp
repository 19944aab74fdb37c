#include "ui/look/words.h"

#include "engine/data/qt_date.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>
#include <QTextDocument>

#include <cmath>

namespace batchdesk::ui {

QString Words::state(DayState state) {
    switch (state) {
    case DayState::Pending: return tr("Not run");
    case DayState::Running: return tr("Running");
    case DayState::Done: return tr("Done");
    case DayState::DoneWithSkips: return tr("Done with skips");
    case DayState::NotExpected: return tr("Not expected");
    case DayState::Missing: return tr("File missing");
    case DayState::Changed: return tr("File changed");
    case DayState::Stopped: return tr("Stopped");
    case DayState::Failed: return tr("Failed");
    case DayState::Interrupted: return tr("Interrupted");
    }
    return {};
}

QString Words::state(const Day& day) {
    return day.isReadyToRun ? tr("Ready to run") : state(day.state);
}

QString Words::number(int64_t value) {
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions); // The C locale would not group digits.
    return locale.toString(qint64{value});
}

QString Words::duration(Seconds duration) {
    const double seconds = duration.count();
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
    const bool near = std::chrono::abs(today() - date) < std::chrono::days(180);
    return QLocale().toString(toQDate(date), near ? tr("ddd d MMM") : tr("d MMM yyyy"));
}

QString Words::longDate(Date date) {
    return QLocale().toString(toQDate(date), tr("dddd d MMMM yyyy"));
}

QString Words::runTitle(const Run& run) {
    const QDateTime start = QDateTime::fromMSecsSinceEpoch(run.startedAt.time_since_epoch().count());
    const QString realTitle = run.forced ? tr("Forced run %1, %2") : tr("Run %1, %2");
    const QString title = run.dryRun ? tr("Dry run %1, %2") : realTitle;
    return title.arg(run.id.value_or(0)).arg(QLocale().toString(start, tr("d MMM HH:mm:ss")));
}

QString Words::outcome(const Run& run) {
    const Counts counts = run.counts();
    QStringList sentences;
    if (isProcessed(run.outcome()) && counts.read == 0) {
        sentences << tr("There were no records.");
    } else if (run.outcome() == DayState::Done) {
        sentences << (run.dryRun ? tr("Every record would go through.") : tr("Every record went through."));
    } else if (run.outcome() == DayState::DoneWithSkips) {
        sentences << (run.dryRun ? tr("%1 of %2 records would go through.") : tr("%1 of %2 records went through."))
                         .arg(number(counts.written), number(counts.read))
                  << tr("The others are listed below.");
    }
    if (run.dryRun) {
        sentences << tr("No file was written.");
    }
    sentences << message(run.message);
    return sentences.join(' ').trimmed();
}

QString Words::progress(const Run& run) {
    const StepRun step = run.steps.empty() ? StepRun{} : run.steps.back();
    const std::optional<Seconds> left = step.timeLeft();
    if (!left) {
        return tr("Starting…");
    }
    QString remaining = *left < Seconds(1) ? tr("less than a second left") : tr("about %1 left").arg(duration(*left));
    if (step.progress >= 1) {
        remaining = tr("writing the results");
    }
    return tr("%1% · %2 records/s · %3")
        .arg(static_cast<int>(step.progress * 100))
        .arg(number(step.recordsPerSecond()), remaining);
}

QString Words::message(std::string_view text) {
    static const QRegularExpression key("`([^`]*)`");
    return qt(text).remove(" (--force)").replace(key, "‘\\1’");
}

QString Words::tooltip(const QString& plainText) {
    return plainText.isEmpty() ? QString() : Qt::convertFromPlainText(plainText, Qt::WhiteSpaceNormal);
}

} // namespace batchdesk::ui
