#include "ui/commands/run_commands.h"

#include "ui/commands/run_dialog.h"
#include "ui/look/words.h"
#include "ui/parts/progress_card.h"

namespace batchdesk::ui {

void requestRun(const Desk& desk, QWidget* parent, const std::string& job, DateRange dates, RunMode mode) {
    if (job.empty() || dates.first != dates.last || mode == RunMode::Force) {
        (new RunDialog(desk, parent, job, dates, mode))->open();
        return;
    }
    desk.session.queue().start({.job = job, .dates = {dates.first}, .mode = mode});
    // A dry run leaves the date as it was, so only the run itself has anything to show.
    if (desk.navigator.place().screen >= Screen::Run || mode == RunMode::DryRun) {
        desk.navigator.go(Place::of(Screen::Run, {.job = job, .date = dates.first}));
    }
}

void requestRun(const Desk& desk, QWidget* parent, const JobDate& day, RunMode mode) {
    requestRun(desk, parent, day.job, {.first = day.date, .last = day.date}, mode);
}

void requestStop(const Desk& desk, QWidget* parent, const std::string& job) {
    std::set<std::string> jobs;
    for (const Activity& activity : desk.session.activities(job)) {
        jobs.insert(activity.day.job);
    }
    if (jobs.empty()) {
        return;
    }
    auto* question = new Question(
        parent,
        jobs.size() == 1 ? RunDialog::tr("Stop %1?").arg(qt(*jobs.begin()))
                         : RunDialog::tr("Stop all %1 jobs?").arg(jobs.size()),
        RunDialog::tr("The date that is running keeps the outputs that it had, and can be run again later. Dates that "
                      "are still queued are not run."));
    question->askForReason();
    Session* const session = &desk.session;
    question->addAnswer("confirm", RunDialog::tr("Stop"), [session, question, jobs] {
        for (const std::string& each : jobs) {
            session->stop(each, question->reason());
        }
    });
    // Between two dates of a range from a terminal nothing is under way, but not for two looks in a row.
    QObject::connect(
        session, &Session::filesMayHaveChanged, question, [session, question, job, wasIdle = false]() mutable {
            if (const bool isIdle = session->activities(job).empty(); std::exchange(wasIdle, isIdle) && isIdle) {
                question->reject();
            }
        });
    question->open();
}

ProgressCard* makeProgressCard(const Desk& desk) {
    auto* card = new ProgressCard;
    QObject::connect(card, &ProgressCard::dayChosen, card,
                     [desk](const JobDate& day) { desk.navigator.go(Place::of(Screen::Run, day)); });
    QObject::connect(card, &ProgressCard::stopWanted, card,
                     [desk, card](const std::string& job) { requestStop(desk, card->window(), job); });
    return card;
}

} // namespace batchdesk::ui
