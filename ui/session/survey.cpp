#include "ui/session/survey.h"

#include "engine/data/qt_date.h"

#include <QHashFunctions>

#include <algorithm>

namespace batchdesk::ui {
namespace {

size_t hashOf(std::span<const Path> files, size_t hash = 0) {
    for (const Path& file : files) {
        hash = qHashMulti(hash, os::stampOf(file).value_or(os::FileStamp{}).hash());
    }
    return hash;
}

std::set<Date> datesToShow(Workspace& workspace, const JobSummary& summary) {
    std::set<Date> dates = workspace.troubledDates(summary.name, recentDays);
    // A backfill of years with the wrong path leaves more than anybody would go through one by one.
    while (dates.size() > 100) {
        dates.erase(dates.begin());
    }
    dates.merge(DateRange{.first = summary.today - recentDays, .last = summary.today}.dates());
    dates.insert(summary.latest.value_or(summary.today));
    return dates;
}

/// Nothing settles an unusual day, so it is listed for just a week from when it was run.
std::map<Date, std::vector<Oddity>> recentOddities(Workspace& workspace, const JobSummary& summary) {
    const std::vector<Run> runs =
        workspace.lastRuns(summary.name, {.first = summary.today - recentDays - usualSpan, .last = summary.today});
    std::map<Date, std::vector<Oddity>> found;
    for (const Run& run : runs) {
        if (run.day.date >= summary.today - recentDays && run.startedAt > systemTime() - std::chrono::weeks(1)) {
            if (std::vector<Oddity> oddities = odditiesOf(run, runs); !oddities.empty()) {
                found[run.day.date] = std::move(oddities);
            }
        }
    }
    return found;
}

/// The folder is watched too, for files whose names cannot be known beforehand.
void addInputs(const InputFileSpec& input, const Path& root, const Scope& scope, std::vector<Path>& files) {
    const Path folder = locateIfPossible(root, input.path.expand(scope)).parent_path();
    if (std::ranges::count(files, folder) == 0) {
        files.push_back(folder);
    }
    try {
        for (const std::string& file : input.find(root, scope)) {
            files.push_back(locateIfPossible(root, file));
        }
    } catch (const Fault&) { // NOLINT(bugprone-empty-catch)
        // The day itself says what is wrong with its folder.
    }
}

void addTimetable(const Job& job, Workspace& workspace, JobSummary& summary) {
    const Timetable& timetable = job.timetable;
    const Instant now = systemTime();
    summary.schedule = timetable.schedule;
    summary.hasTimetable = true;
    summary.isPaused = timetable.schedule && workspace.isPaused(job.name);
    const std::vector<Slot> next = timetable.comingRuns(now, 1);
    summary.next = next.empty() ? std::nullopt : std::optional(next.front());
    summary.holdsUntil = timetable.nextMomentAfter(now);
    if (const std::optional<Instant> overdue = timetable.overdueAt(timetable.dateFor(now)); overdue && *overdue > now) {
        summary.holdsUntil = std::min(summary.holdsUntil, *overdue);
    }
    if (const std::string& holidays = timetable.calendar.holidayFile(); !holidays.empty()) {
        summary.files.push_back(pathIn(workspace.folders().root, toPath(holidays)));
    }
}

/// Files are stamped before they are read, so that a change in between is noticed next time.
JobSummary summarise(Workspace& workspace, const std::string& name, Seconds patience) {
    const Stopwatch watch;
    JobSummary summary{.name = name, .today = today(), .files = {workspace.jobs().fileOf(name)}};
    const size_t jobHash = hashOf(summary.files);
    summary.filesHash = jobHash;
    try {
        const Job job = workspace.jobs().load(name);
        summary.description = job.description;
        summary.needs = job.needs;
        summary.latest = workspace.latestDate(name);
        if (job.timetable.isGiven()) {
            addTimetable(job, workspace, summary);
        }
        const std::set<Date> dates = datesToShow(workspace, summary);
        for (const Step& step : job.steps) {
            for (const Date date : step.input() != nullptr ? dates : std::set<Date>()) {
                addInputs(*step.input(), workspace.folders().root, {.day = {.job = name, .date = date}}, summary.files);
            }
        }
        const size_t hash = hashOf(std::span(summary.files).subspan(1), jobHash);
        summary.days = workspace.days(job, dates, patience);
        summary.oddities = recentOddities(workspace, summary);
        summary.filesHash = watch.elapsed() < patience ? std::optional(hash) : std::nullopt;
    } catch (const UsageError& error) {
        summary.problem = error.what();
        // What is wrong may be in another file.
        summary.holdsUntil = systemTime() + std::chrono::seconds(5);
    }
    return summary;
}

} // namespace

Survey surveyJobs(Workspace& workspace, const Survey& earlier, const std::set<std::string>& touched, Seconds patience) {
    const Stopwatch watch;
    const Date now = today();
    Survey survey;
    for (const std::string& name : workspace.jobs().names()) {
        const auto known = std::ranges::find(earlier, name, &JobSummary::name);
        const bool stillHolds = known != earlier.end() && !touched.contains(name) && (*known)->today == now &&
                                systemTime() < (*known)->holdsUntil && (*known)->filesHash == hashOf((*known)->files);
        survey.push_back(
            stillHolds ? *known : std::make_shared<JobSummary>(summarise(workspace, name, patience - watch.elapsed())));
    }
    return survey;
}

} // namespace batchdesk::ui
