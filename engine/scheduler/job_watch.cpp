#include "engine/scheduler/job_watch.h"

#include "engine/scheduler/calls.h"
#include "engine/system/phrase.h"
#include "engine/system/secrets.h"

#include <QRegularExpression>

#include <ranges>

namespace batchdesk {
namespace {

constexpr std::chrono::minutes aWhile{1};

/// What hooks get for a date that has come into a state without a run.
Run notRun(const JobDate& day, DayState state, std::string_view message, Instant now) {
    Run run{.day = day, .status = RunStatus::NotRun, .state = state, .startedAt = now};
    run.note(message);
    return run;
}

/// For a file that has never been whole, and so need not even be TOML.
bool seemsScheduled(const JobFolder& jobs, const std::string& job) {
    static const QRegularExpression key(R"(^\W{0,3}\s*schedule\s*[\]=.])", QRegularExpression::MultilineOption);
    try {
        return QString::fromStdString(jobs.textOf(job).value_or("")).remove(QRegularExpression("#.*")).contains(key);
    } catch (const UsageError&) {
        return false;
    }
}

std::string whyNotDone(const Day& day) {
    if (!day.awaitedJobs.empty()) {
        return phrase("It is waiting for %1.", joined(day.awaitedJobs, " and "));
    }
    switch (day.state) {
    case DayState::Running: return phrase("It is still running.");
    case DayState::Failed: return phrase("Its last run failed.");
    case DayState::Stopped: return phrase("Its last run was stopped.");
    case DayState::Interrupted: return phrase("Its last run was interrupted.");
    default: break;
    }
    if (day.isReadyToRun) {
        return phrase("Its file is there, but has not been processed.");
    }
    return day.absentInputs.empty() ? phrase("It has not run.")
                                    : phrase("%1 has not arrived.", day.absentInputs.front());
}

} // namespace

void JobWatch::noteAbsence() {
    wasAway_ = true;
    nextReview_ = {};
    std::ranges::for_each(dates_ | std::views::values, &DateWatch::noteAbsence);
}

void JobWatch::noteNews(const std::set<std::string>& touched) {
    const bool isAboutNeeds =
        std::ranges::any_of(needs_, [&touched](const auto& job) { return touched.contains(job); });
    if (isAboutNeeds) {
        std::ranges::for_each(dates_ | std::views::values, &DateWatch::doubt);
    }
    if (isAboutNeeds || touched.contains(audience_.job)) {
        nextReview_ = {};
    }
}

bool JobWatch::needsReview(Instant now) {
    if (lookout_.seesChange(folders_, now)) {
        stirredAt_ = now;
        return true;
    }
    return now >= nextReview_ || now < reviewedAt_;
}

std::optional<JobWatch::Turn> JobWatch::review(Instant now) {
    lookout_ = {};
    lookout_.addFile(SeenFile::at(toUtf8(workspace_.jobs().fileOf(audience_.job))), true);
    reviewedAt_ = now;
    nextReview_ = Instant::max();
    isReady_ = isSettling_ = false;
    try {
        const Job job = workspace_.jobs().load(audience_.job);
        audience_ = Audience::of(job);
        needs_ = job.needs;
        usesDatabase_ = std::ranges::any_of(job.steps, &Step::usesDatabase);
        if (std::exchange(version_, job.version) != job.version) {
            std::ranges::for_each(dates_ | std::views::values, &DateWatch::doubt);
        }
        std::optional<Turn> turn;
        if (const std::optional<Schedule>& schedule = job.timetable.schedule) {
            turn = follow(job, *schedule, now);
        } else {
            workspace_.schedule(job.name).forgetUnlessPaused();
        }
        problem_.clear();
        isReady_ = turn.has_value();
        return turn;
    } catch (const std::runtime_error& error) {
        problemSince_ = problem_.empty() ? now : problemSince_;
        problem_ = secrets::concealMistake(error.what());
        noteAbsence();
        // What is wrong may be in another file.
        nextReview_ = now + std::chrono::seconds(now - problemSince_ < aWhile ? 5 : 60);
        complain(now);
        return std::nullopt;
    }
}

std::optional<JobWatch::Turn> JobWatch::follow(const Job& job, const Schedule& schedule, Instant now) {
    const Path& root = workspace_.folders().root;
    const Date today = job.timetable.dateFor(now);
    if (const std::string& holidays = job.timetable.calendar.holidayFile(); !holidays.empty()) {
        lookout_.addFile(SeenFile::at(toUtf8(pathIn(root, toPath(holidays)))), false);
    }
    const DateRange near{.first = today - std::chrono::days(2), .last = today + std::chrono::days(1)};
    for (const std::string& folder : Inbox::foldersOf(job, root, near.dates())) {
        lookout_.addFolder(folder, folders_, now);
    }
    const Inbox inbox(job, root, today);
    mayFetchInput_ = inbox.mayBeFetched();
    Calls calls(workspace_, job, schedule, inbox, now, wasAway_);
    // In this order a crash may repeat what is said only once anyway, and loses nothing.
    raiseLate(job, calls.pastDeadline(), calls.passedOver(), now);
    calls.commit();
    wasAway_ = calls.isPaused();
    if (calls.isPaused()) {
        dates_.clear();
        return std::nullopt;
    }
    reviewBy(job.timetable.nextMomentAfter(now));
    if (inbox.hasDatedFolders()) {
        // A new folder is usually filled soon after it is made.
        reviewBy(now + std::clamp<std::chrono::milliseconds>(now - stirredAt_, std::chrono::seconds(2),
                                                             std::chrono::minutes(5)));
    }
    return judgeDueDates(job, schedule, inbox, now);
}

std::optional<JobWatch::Turn> JobWatch::judgeDueDates(const Job& job, const Schedule& schedule, const Inbox& inbox,
                                                      Instant now) {
    const std::vector<DueDate> due = workspace_.schedule(job.name).dueDates();
    std::map<Date, Delivery> deliveries;
    for (const DueDate& one : due) {
        deliveries[one.date] = {};
    }
    for (const Date date :
         inbox.dates() | std::views::reverse | std::views::take(schedule.onArrival ? Inbox::latestWatched : 0)) {
        deliveries[date] = {};
    }
    // So that its file has settled by the time it is due, and the run starts on time.
    deliveries[job.timetable.nextSlot(now).value_or(Slot{.at = now, .date = job.timetable.dateFor(now)}).date] = {};
    std::erase_if(dates_, [&deliveries](const auto& entry) { return !deliveries.contains(entry.first); });
    for (auto& [date, delivery] : deliveries) {
        delivery = inbox.deliveryFor(date);
        dates_[date].observe(delivery, now);
    }

    using enum Verdict::Kind;
    std::optional<Turn> turn;
    std::optional<DueDate> previous;
    for (const DueDate& one : due) {
        DateWatch& watch = dates_[one.date];
        const DateWatch::Ruling ruling = watch.rule({.workspace = workspace_,
                                                     .job = job,
                                                     .schedule = schedule,
                                                     .inbox = inbox,
                                                     .delivery = deliveries[one.date],
                                                     .due = one,
                                                     .previous = std::exchange(previous, one),
                                                     .now = now});
        const Verdict::Kind kind = ruling.awaitsFiles ? Rest : ruling.verdict.kind;
        const auto told = [&] {
            return notRun({.job = job.name, .date = one.date}, ruling.state, ruling.verdict.message, now);
        };
        reviewBy(ruling.until);
        isSettling_ = ruling.awaitsFiles && ruling.verdict.kind == Run && watch.holdsUpOthers(now);
        if (kind == TellOfChange) {
            raise(told(), DayState::Changed);
        } else if (kind == GiveUp) {
            raiseNotStarted(told());
        } else if (kind == Run) {
            turn = {.job = job, .date = one.date, .delivery = deliveries[one.date]};
        }
        if (turn || isSettling_) {
            break;
        }
    }
    for (const auto& [date, delivery] : deliveries) {
        for (const SeenFile& file : delivery.files) {
            lookout_.addFile(file, !dates_[date].isFinished());
        }
    }
    return turn;
}

void JobWatch::raiseLate(const Job& job, const std::set<Date>& pastDeadline, const std::set<Date>& passedOver,
                         Instant now) {
    std::set<Date> dates = pastDeadline;
    dates.insert(passedOver.begin(), passedOver.end());
    for (const Day& day : dates.empty() ? std::vector<Day>() : workspace_.days(job, dates, Seconds(0))) {
        if (isProcessed(day.state) || day.state == DayState::Changed || day.state == DayState::NotExpected) {
            continue;
        }
        const std::string deadline = job.timetable.zone().iso(job.timetable.deadlineOf(day.date).value_or(now));
        const std::string message = passedOver.contains(day.date)
                                        ? phrase("It was due while no scheduler was running, and is further back than "
                                                 "`catch_up` goes. Run it by hand.")
                                        : phrase("It was not done by %1 on %2. %3", deadline.substr(11, 5),
                                                 deadline.substr(0, 10), whyNotDone(day));
        raise(notRun({.job = job.name, .date = day.date}, day.state, message, now), DayState::Late);
    }
}

/// Not at once, as somebody may be in the middle of editing the file, and then once a day.
void JobWatch::complain(Instant now) {
    ScheduleStore store = workspace_.schedule(audience_.job);
    const auto isTime = [now](const ScheduleProgress& progress) {
        return !progress.isPaused && std::chrono::abs(now - progress.complainedAt) >= std::chrono::days(1);
    };
    if (now - problemSince_ < aWhile || !(store.progress() || seemsScheduled(workspace_.jobs(), audience_.job)) ||
        !isTime(store.progress().value_or(ScheduleProgress{}))) {
        return;
    }
    const Run run = notRun({.job = audience_.job, .date = Zone().wallTimeOf(now).date}, DayState::Pending,
                           phrase("Its schedule starts nothing until this is put right. ") + problem_, now);
    workspace_.transaction([&] {
        ScheduleProgress progress = store.progress().value_or(ScheduleProgress{.setAt = now});
        progress.complainedAt = now;
        store.save(progress);
        workspace_.announcer(audience_).queue(Alert::of(run, Event::Failed));
    });
    notices_.push_back({.run = run, .state = DayState::Failed});
}

void JobWatch::raise(const Run& run, DayState state) {
    if (workspace_.announcer(audience_).raise(run, state)) {
        notices_.push_back({.run = run, .state = state});
    }
}

void JobWatch::raiseNotStarted(const Run& run) {
    if (workspace_.announcer(audience_).raiseNotStarted(run)) {
        notices_.push_back({.run = run, .state = DayState::Failed});
    }
}

void JobWatch::noteBegun(Date date) {
    dates_[date].noteBegun();
    isReady_ = false;
}

void JobWatch::noteEnded(const Run& run, Instant now) {
    nextReview_ = {};
    if (mayFetchInput_) {
        dates_[run.day.date].noteFetched();
    }
    // A repeatable job that has nothing new to read has not failed.
    if (run.id || run.status == RunStatus::Success || isProcessed(run.state)) {
        return;
    }
    const bool isElsewhere = run.state == DayState::Running || run.state == DayState::Waiting;
    dates_[run.day.date].retryAt(now + (isElsewhere ? std::chrono::seconds(1) : aWhile));
    if (!isElsewhere && run.state != DayState::Changed) {
        raiseNotStarted(run);
    }
}

} // namespace batchdesk
