#include "engine/reports/contents.h"

#include "engine/data/printable.h"
#include "engine/data/qt_date.h"
#include "engine/readers/file/control.h"
#include "engine/reports/trends.h"
#include "engine/reports/wording.h"

#include <absl/strings/ascii.h>

#include <ranges>

namespace batchdesk {
namespace {

using enum CellType;

ReportColumn remark(std::string_view key, const QString& title) {
    return {.key = key, .title = text(title), .isRemark = true};
}

template <class T>
std::vector<T> operator+(std::vector<T> first, const std::vector<T>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::vector<ReportColumn> countColumns() {
    return {ReportColumn::of("read", Wording::tr("Read"), Count),
            ReportColumn::of("written", Wording::tr("Written"), Count),
            ReportColumn::of("filtered", Wording::tr("Filtered"), Count),
            ReportColumn::of("skipped", Wording::tr("Skipped"), Count)};
}

ReportRow cellsOf(const Counts& counts) {
    return {counts.read, counts.written, counts.filtered, counts.skipped};
}

std::vector<ReportColumn> stepColumns() {
    return std::vector{ReportColumn::of("step", Wording::tr("Step")),
                       ReportColumn::of("status", Wording::tr("Status"))} +
           countColumns() + std::vector{ReportColumn::of("seconds", Wording::tr("Duration"), Duration)};
}

ReportRow cellsOf(const StepRun& step) {
    return ReportRow{printable(step.name), absl::AsciiStrToLower(std::string(nameOf(step.status)))} +
           cellsOf(step.counts) + ReportRow{step.duration};
}

std::string linesOf(const auto& items, const auto& describe) {
    std::string lines;
    for (const auto& item : items) {
        lines.append(lines.empty() ? "" : "\n").append(text(describe(item)));
    }
    return lines;
}

std::string controlTotalsOf(const Run& run) {
    std::vector<std::string> notes;
    for (const StepRun& step : run.steps) {
        std::ranges::copy_if(step.notes, std::back_inserter(notes), [](const std::string& note) {
            return note.find(ControlCheck::agreement) != std::string::npos;
        });
    }
    return text(Wording::translated(joined(notes, "\n")));
}

std::string problemOf(const DayRecord& day) {
    if (day.isOverdue) {
        return text(Wording::tr("It has not run, though that weekday has before."));
    }
    return day.wentWrong() ? text(Wording::message(day.run->message)) : "";
}

ReportTable attentionOf(const Period& period, const std::vector<ReportColumn>& whose) {
    ReportTable table{.key = "attention",
                      .title = text(Wording::tr("Needs attention")),
                      .columns = whose + std::vector{ReportColumn::of("state", Wording::tr("State"), State),
                                                     ReportColumn::of("why", Wording::tr("Why"))},
                      .use = ReportTable::Use::OnPages};
    for (const DayRecord& day : period.days()) {
        if (day.wentWrong() || !day.oddities.empty()) {
            table.rows.push_back({day.day.job, day.day.date, day.state(),
                                  problemOf(day) + text(Wording::oddities(day.oddities, day.day.date))});
        }
    }
    return table;
}

ReportRow rowOf(const DayRecord& day) {
    ReportRow row = {day.day.job, day.day.date, day.state()};
    if (day.run == nullptr) {
        // Up to the duration there is nothing to say.
        row.resize(row.size() + countColumns().size() + 3);
        row.emplace_back(problemOf(day));
        return row;
    }
    const Run& run = *day.run;
    const auto describeStep = [](const StepRun& step) {
        const Counts& counts = step.counts;
        const QString name = QString::fromStdString(printable(step.name));
        return step.isTask ? Wording::tr("%1: %2").arg(name, Wording::duration(step.duration))
                           : Wording::tr("%1: %2 read, %3 written, %4 filtered, %5 skipped, %6")
                                 .arg(name, Wording::number(counts.read), Wording::number(counts.written),
                                      Wording::number(counts.filtered), Wording::number(counts.skipped),
                                      Wording::duration(step.duration));
    };
    const auto describeDeed = [](const AuditEntry& entry) {
        const std::string& why = entry.signature.note;
        return why.empty() ? Wording::deed(entry)
                           : Wording::tr("%1: %2").arg(Wording::deed(entry), QString::fromStdString(printable(why)));
    };
    return std::move(row) + ReportRow{run.id.value_or(0)} + cellsOf(run.counts()) +
           ReportRow{
               day.openSkips,
               wholeDurationOf(run),
               problemOf(day),
               linesOf(day.oddities, [&day](const Oddity& oddity) { return Wording::oddity(oddity, day.day.date); }),
               run.steps.size() > 1 ? linesOf(run.steps, describeStep) : "",
               controlTotalsOf(run),
               linesOf(day.interventions, describeDeed)};
}

Report reportOnPeriod(Workspace& workspace, const ReportSubject& subject, Instant now) {
    const Period period(workspace, subject.job, subject.dates, toDate(toQDateTime(now).date()));
    const std::vector whose = {ReportColumn::of("job", Wording::tr("Job")),
                               ReportColumn::of("date", Wording::tr("Date"), CellType::Day)};
    ReportTable days{.key = "days",
                     .title = text(Wording::tr("Days")),
                     .columns =
                         whose +
                         std::vector{ReportColumn::of("state", Wording::tr("State"), State),
                                     ReportColumn::of("run_id", Wording::tr("Run"), Number)} +
                         countColumns() +
                         std::vector{ReportColumn::of("open_skips", Wording::tr("Open skips"), Count),
                                     ReportColumn::of("seconds", Wording::tr("Duration"), Duration),
                                     remark("problem", Wording::tr("Problem")),
                                     remark("unusual", Wording::tr("Unusual")), remark("steps", Wording::tr("Steps")),
                                     remark("control_totals", Wording::tr("Control totals")),
                                     remark("forced_or_fixed", Wording::tr("Forced or fixed"))}};
    ReportTable steps{.key = "steps",
                      .title = text(Wording::tr("Steps")),
                      .columns = whose + stepColumns(),
                      .use = ReportTable::Use::InData};
    for (const DayRecord& day : period.days()) {
        days.rows.push_back(rowOf(day));
        days.rows.back().resize(days.columns.size());
        // The only step of a run has its figures.
        for (size_t step = 0; day.run != nullptr && day.run->steps.size() > 1 && step < day.run->steps.size(); ++step) {
            steps.rows.push_back(ReportRow{day.day.job, day.day.date} + cellsOf(day.run->steps[step]));
        }
    }
    Report report{
        .title = subject.job.empty() ? text(Wording::tr("All jobs")) : subject.job,
        .subtitle = text(Wording::longRange(subject.dates)),
        .madeAt = now,
        .subject = {{.name = whose.front(), .value = subject.job},
                    {.name = ReportColumn::of("from", Wording::tr("From"), CellType::Day),
                     .value = subject.dates.first},
                    {.name = ReportColumn::of("to", Wording::tr("To"), CellType::Day), .value = subject.dates.last}},
        .summary = summaryOf(period),
        .charts = trendsOf(period),
        .mainTable = days.key};
    report.tables.push_back(attentionOf(period, whose));
    report.tables.push_back(std::move(days));
    report.tables.push_back(std::move(steps));
    return report;
}

/// The tables of a report on one run.
class RunTables {
public:
    RunTables(Workspace& workspace, const Run& run) : workspace_(workspace), run_(run), makers_{run.id.value_or(0)} {
        for (const StepRun& step : run.steps) {
            makers_.insert(step.doneIn.value_or(run.id.value_or(0)));
        }
    }

    [[nodiscard]] ReportTable steps() const {
        ReportTable table{
            .key = "steps",
            .title = text(Wording::tr("Steps")),
            .columns = stepColumns() +
                       std::vector{ReportColumn::of("read_seconds", Wording::tr("Reading"), Duration),
                                   ReportColumn::of("process_seconds", Wording::tr("Processing"), Duration),
                                   ReportColumn::of("write_seconds", Wording::tr("Writing"), Duration),
                                   remark("problem", Wording::tr("Problem")), remark("notes", Wording::tr("Notes"))}};
        for (const StepRun& step : run_.steps) {
            std::vector<std::string> notes(step.notes.size());
            std::ranges::transform(step.notes, notes.begin(),
                                   [](const std::string& note) { return text(Wording::translated(note)); });
            if (step.doneIn) {
                notes.push_back(text(Wording::tr("It was done in run %1.").arg(*step.doneIn)));
            }
            table.rows.push_back(cellsOf(step) + ReportRow{step.work.read, step.work.process, step.work.write,
                                                           text(Wording::message(step.message)), joined(notes, "\n")});
        }
        return table;
    }

    [[nodiscard]] ReportTable inputs() const {
        ReportTable table{.key = "inputs",
                          .title = text(Wording::tr("Inputs")),
                          .columns = {ReportColumn::of("step", Wording::tr("Step")),
                                      ReportColumn::of("file", Wording::tr("File")),
                                      ReportColumn::of("bytes", Wording::tr("Bytes"), Count),
                                      ReportColumn::of("fingerprint", Wording::tr("Fingerprint")),
                                      ReportColumn::of("fixes_applied", Wording::tr("Fixes applied"), Count)}};
        for (const StepRun& step : run_.steps) {
            for (const Load& load : workspace_.loadsOf(step.doneIn.value_or(run_.id.value_or(0)))) {
                if (load.step == step.name) {
                    table.rows.push_back({printable(load.step), printable(load.file), static_cast<int64_t>(load.size),
                                          load.fingerprint, load.fixes.count});
                }
            }
        }
        return table;
    }

    [[nodiscard]] ReportTable outputs() const {
        std::set<std::string> files;
        for (const RunId maker : makers_) {
            std::ranges::transform(workspace_.outputsOf(maker), std::inserter(files, files.end()), printable);
        }
        ReportTable table{.key = "outputs",
                          .title = text(Wording::tr("Output files")),
                          .columns = {ReportColumn::of("file", Wording::tr("File"))}};
        std::ranges::transform(files, std::back_inserter(table.rows),
                               [](const std::string& file) { return ReportRow{file}; });
        return table;
    }

    [[nodiscard]] ReportTable skips(std::span<const SkipGroup> fixed) const {
        ReportTable table{.key = "skips",
                          .title = text(Wording::tr("Skipped lines by reason")),
                          .columns = {ReportColumn::of("step", Wording::tr("Step")),
                                      ReportColumn::of("reason", Wording::tr("Reason")),
                                      ReportColumn::of("lines", Wording::tr("Lines"), Count),
                                      ReportColumn::of("fixed_since", Wording::tr("Fixed since"), Count)}};
        for (const SkipGroup& group : workspace_.skipGroupsOf(run_.id.value_or(0))) {
            const auto same = std::ranges::find(fixed, group.kind, &SkipGroup::kind);
            table.rows.push_back({printable(group.kind.step), text(Wording::kind(group.kind)), group.count,
                                  same != fixed.end() ? same->count : 0});
        }
        return table;
    }

    [[nodiscard]] ReportTable deeds() const {
        ReportTable table{.key = "audit",
                          .title = text(Wording::tr("The date’s runs and fixes")),
                          .columns = {ReportColumn::of("at", Wording::tr("When"), Moment),
                                      ReportColumn::of("user", Wording::tr("Who")),
                                      ReportColumn::of("what", Wording::tr("What")),
                                      ReportColumn::of("text", Wording::tr("New text")),
                                      ReportColumn::of("note", Wording::tr("Why"))}};
        const std::vector<AuditEntry> entries =
            workspace_.audit().entries(run_.day.job, {.first = run_.day.date, .last = run_.day.date});
        for (const AuditEntry& entry : std::views::reverse(entries)) {
            constexpr size_t longest = 500;
            table.rows.push_back({entry.signature.at, printable(entry.signature.user), text(Wording::deed(entry)),
                                  excerpt(entry.text, longest), printable(entry.signature.note)});
        }
        return table;
    }

private:
    Workspace& workspace_;
    const Run& run_;
    /// It, and the earlier attempts whose steps it has kept.
    std::set<RunId> makers_;
};

std::string remarksOn(const Run& run, Workspace& workspace) {
    QStringList sentences = {Wording::message(run.message),
                             Wording::oddities(odditiesOf(run, workspace), run.day.date)};
    if (run.dryRun) {
        sentences << Wording::tr("Nothing was written.");
    }
    if (run.isResumed()) {
        sentences << Wording::tr("It carries on from run %1.").arg(run.firstAttempt);
    }
    const std::vector<Run> last = workspace.lastRuns(run.day.job, {.first = run.day.date, .last = run.day.date});
    if (!run.dryRun && !last.empty() && last.front().id > run.id) {
        sentences << Wording::tr("Run %1 has taken its place.").arg(last.front().id.value_or(0));
    }
    sentences.removeAll("");
    return text(sentences.join(' '));
}

Report reportOnRun(Workspace& workspace, RunId id, Instant now) {
    std::ignore = workspace.runsUnderWay(); // One whose process has died is then closed.
    SkipBrowser skips = workspace.skipsOf(id);
    const Run& run = skips.run();
    const std::vector<SkipGroup> fixed = skips.fixedGroups();
    const int64_t open = openSkipsOf(run, fixed);
    const RunTables tables(workspace, run);
    const std::string remarks = remarksOn(run, workspace);
    const std::string realKind = run.forced ? "forced" : "run";
    Report report{
        .title = concat(run.dryRun ? text(Wording::tr("Dry run: ")) : "", run.day.job, " · ",
                        text(Wording::longDate(run.day.date))),
        .subtitle =
            concat(text(Wording::tr("%1, started %2.").arg(Wording::runTitle(run), Wording::longMoment(run.startedAt))),
                   ' ', remarks),
        .madeAt = now,
        .subject = {{.name = ReportColumn::of("job", Wording::tr("Job")), .value = run.day.job},
                    {.name = ReportColumn::of("date", Wording::tr("Date"), CellType::Day), .value = run.day.date},
                    {.name = ReportColumn::of("run_id", Wording::tr("Run"), Number), .value = id},
                    {.name = ReportColumn::of("started", Wording::tr("Started"), Moment), .value = run.startedAt},
                    {.name = ReportColumn::of("kind", Wording::tr("Kind")), .value = run.dryRun ? "dry_run" : realKind},
                    {.name = ReportColumn::of("remarks", Wording::tr("Remarks")), .value = remarks}},
        .summary = {{.name = ReportColumn::of("state", Wording::tr("Outcome"), State), .value = run.outcome()}},
        .tables = {tables.steps(), tables.inputs(), tables.outputs(), tables.skips(fixed), tables.deeds()}};
    std::ranges::transform(
        countColumns(), cellsOf(run.counts()), std::back_inserter(report.summary),
        [](const ReportColumn& name, const ReportCell& value) { return ReportFigure{.name = name, .value = value}; });
    report.summary.push_back({.name = ReportColumn::of("open_skips", Wording::tr("Open skips"), Count),
                              .value = open,
                              .isAlarming = open > 0});
    report.summary.push_back(
        {.name = ReportColumn::of("retries", Wording::tr("Retries"), Count), .value = run.counts().retries});
    report.summary.push_back(
        {.name = ReportColumn::of("seconds", Wording::tr("Duration"), Duration), .value = wholeDurationOf(run)});
    return report;
}

} // namespace

Report makeReport(Workspace& workspace, const ReportSubject& subject, Instant now) {
    return subject.run ? reportOnRun(workspace, *subject.run, now) : reportOnPeriod(workspace, subject, now);
}

} // namespace batchdesk
