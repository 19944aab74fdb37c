#include "ui/window/run_actions.h"

#include "ui/look/icons.h"
#include "ui/look/words.h"
#include "ui/window/question.h"

namespace batchdesk::ui {

RunActions::RunActions(QWidget* window)
    : QObject(window),
      window_(window),
      run_(addAction("run", tr("Run"), tr("Ctrl+R"), tr("Process the selected date, unless it is already done"))),
      force_(addAction("force", tr("Rerun with force"), tr("Ctrl+Shift+R"),
                       tr("Process the date again and replace its outputs"))),
      dryRun_(addAction("dry-run", tr("Dry run"), tr("Ctrl+D"),
                        tr("Read and check the date’s file without writing anything"))),
      stop_(addAction("stop", tr("Stop"), tr("Ctrl+."), tr("Stop this job’s run; its outputs stay as they were"))) {
    run_->setIcon(icon("run", Tone::Accent));
    connect(run_, &QAction::triggered, this, [this] { queue_->start(session_->selection(), RunMode::Plain); });
    connect(force_, &QAction::triggered, this, &RunActions::askToForce);
    connect(dryRun_, &QAction::triggered, this, [this] { queue_->start(session_->selection(), RunMode::DryRun); });
    connect(stop_, &QAction::triggered, this, [this] {
        if (const std::optional<JobDate> day = dayToStop()) {
            queue_->stop(*day);
            session_->requestStop(day->job, day == session_->selection() ? std::optional(day->date) : std::nullopt);
        }
    });
    updateEnabled();
}

QAction* RunActions::addAction(const char* name, const QString& text, const QKeySequence& keys, const QString& help) {
    auto* action = new QAction(icon(name), text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    action->setToolTip(tr("%1 (%2)").arg(help, keys.toString(QKeySequence::NativeText)));
    return action;
}

void RunActions::attach(Session* session, RunQueue* queue) {
    session_ = session;
    queue_ = queue;
    if (session != nullptr) {
        for (const auto signal : {&Session::selectionChanged, &Session::jobsChanged, &Session::runsChanged}) {
            connect(session, signal, this, &RunActions::updateEnabled);
        }
        connect(queue, &RunQueue::changed, this, &RunActions::updateEnabled);
    }
    updateEnabled();
}

void RunActions::updateEnabled() {
    const Day* day = session_ != nullptr ? session_->selectedDay() : nullptr;
    const std::optional<JobDate> stoppable = session_ != nullptr ? dayToStop() : std::nullopt;
    const bool idle = day != nullptr && stoppable != session_->selection();
    run_->setEnabled(idle);
    dryRun_->setEnabled(idle);
    force_->setEnabled(idle && (day->state != DayState::Pending || !day->outputs.empty()));
    stop_->setEnabled(stoppable.has_value());
}

/// The selected day if it is running, or else whichever day of its job is: a range moves on faster than a mouse.
std::optional<JobDate> RunActions::dayToStop() const {
    const JobDate& selection = session_->selection();
    const std::vector<Run>& underWay = session_->runsUnderWay();
    if (queue_->holds(selection) || std::ranges::count(underWay, selection, &Run::day) > 0) {
        return selection;
    }
    const auto sameJob = std::ranges::find(underWay, selection.job, [](const Run& run) { return run.day.job; });
    return sameJob == underWay.end() ? std::nullopt : std::optional(sameJob->day);
}

void RunActions::askToForce() {
    const JobDate day = session_->selection();
    const std::vector<std::string>& outputs = session_->selectedDay()->outputs;
    confirm(window_, tr("Run %1 again for %2?").arg(qt(day.job), Words::longDate(day.date)),
            outputs.empty() ? tr("It has no output to replace.")
                            : tr("If the run succeeds, it replaces:\n    %1").arg(qt(joined(outputs, "\n    "))),
            tr("&Rerun with force"), [this, day] { queue_->start(day, RunMode::Force); });
}

} // namespace batchdesk::ui
