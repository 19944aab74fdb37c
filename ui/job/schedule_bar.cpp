#include "ui/job/schedule_bar.h"

#include "ui/look/boxes.h"
#include "ui/look/controls.h"
#include "ui/look/label.h"
#include "ui/look/schedule_words.h"
#include "ui/look/words.h"
#include "ui/parts/question.h"

namespace batchdesk::ui {

ScheduleBar::ScheduleBar(Desk desk)
    : desk_(std::move(desk)),
      icon_(new IconLabel(16)),
      text_((new Label(TextRole::Body))->asOneLine()),
      pause_(makeButton("pauseJob", tr("Pause…"), {}, ButtonKind::Link)),
      resume_(makeButton("resumeJob", tr("Resume…"), {}, ButtonKind::Link)),
      edit_(makeButton("editSchedule", {}, {}, ButtonKind::Link)) {
    text_->setObjectName("schedule");
    filled(this, row(gap::medium, {{row(6, {icon_, {text_, 1}}), 1}, pause_, resume_, edit_}));
    connect(pause_, &QPushButton::clicked, this, &ScheduleBar::askToPause);
    connect(resume_, &QPushButton::clicked, this, &ScheduleBar::askToResume);
    connect(edit_, &QPushButton::clicked, this, [this] {
        Place place = Place::of(Screen::Editor, desk_.navigator.place().day());
        place.opensSchedule = true;
        desk_.navigator.go(place);
    });
}

void ScheduleBar::setJob(const JobSummary& job) {
    job_ = job.name;
    const std::optional<Schedule>& schedule = job.schedule;
    const bool isDown = schedule && desk_.session.scheduling().isDown();
    QStringList parts;
    if (job.isPaused || isDown) {
        parts << (job.isPaused ? tr("Paused") : desk_.session.scheduling().headline());
    }
    parts << (schedule && schedule->startsRuns() ? ScheduleWords::rhythm(*schedule) : tr("Runs only by hand"));
    if (job.next && !job.isPaused && !isDown) {
        parts << tr("next %1").arg(ScheduleWords::when(job.next->at));
    }
    const Tone tone = job.isPaused || isDown ? Tone::Warning : Tone::Quiet;
    icon_->setIcon(icon(job.isPaused ? "paused" : "planned", tone));
    text_->setTone(tone);
    text_->setText(parts.join(" · "));
    text_->setToolTip(Words::tooltip(text_->text()));
    catchUp_ = schedule ? schedule->catchUp : std::chrono::days(0);
    pause_->setVisible(schedule && !job.isPaused);
    resume_->setVisible(job.isPaused);
    edit_->setText(schedule ? tr("Change") : tr("Set a schedule"));
}

void ScheduleBar::askToPause() {
    auto* question =
        new Question(window(), tr("Pause %1?").arg(qt(job_)),
                     tr("Until you resume it, its schedule starts nothing, and nobody hears if it is late. "
                        "A run that is under way goes on, and you can still run it by hand."));
    question->askForReason();
    question->addAnswer("confirm", tr("Pause"), [this, question, job = job_] {
        change([job, note = question->reason()](Workspace& workspace) { return workspace.pause(job, note); });
    });
    question->open();
}

void ScheduleBar::askToResume() {
    const QString catchingUp =
        tr("Catching up also runs what fell due while it was paused, oldest first and up to %1 days back.")
            .arg(catchUp_.count());
    auto* question =
        new Question(window(), tr("Resume %1?").arg(qt(job_)),
                     tr("It follows its schedule again from now on.") + (catchUp_.count() > 0 ? ' ' + catchingUp : ""));
    const auto resume = [this, job = job_](MissedRuns missed) {
        return [this, job, missed] {
            change([job, missed](Workspace& workspace) { return workspace.resume(job, missed); });
        };
    };
    question->addAnswer("confirm", tr("Resume"), resume(MissedRuns::Leave));
    if (catchUp_.count() > 0) {
        question->addAnswer("catchUp", tr("Resume and catch up"), resume(MissedRuns::CatchUp));
    }
    question->open();
}

void ScheduleBar::change(const std::function<bool(Workspace&)>& work) {
    // Not on the lane that watches history, which sees only what others write.
    desk_.session.filesLane().post(work, [](bool) {}, desk_.notifyOfFailure());
}

} // namespace batchdesk::ui
