#include "ui/window/desk_actions.h"

#include "engine/data/qt_date.h"
#include "ui/commands/run_commands.h"
#include "ui/parts/period_picker.h"
#include "ui/reports/export_dialogs.h"

namespace batchdesk::ui {

DeskActions::DeskActions(QWidget* window)
    : QObject(window),
      window_(window),
      run_(add("run", "run", tr("Run"), tr("Ctrl+R"), tr("Process the selected dates, unless they are already done"))),
      force_(add("force", "force", tr("Rerun with force"), tr("Ctrl+Shift+R"),
                 tr("Process them again and replace their outputs"))),
      dryRun_(add("dryRun", "dry-run", tr("Dry run"), tr("Ctrl+D"),
                  tr("Read and check the files without writing anything"))),
      stop_(add("stop", "stop", tr("Stop"), tr("Ctrl+."), tr("Stop what is running; its outputs stay as they were"))),
      back_(add("back", "previous", tr("Back"), QKeySequence::Back, tr("Go back"))),
      overview_(add("overview", "overview", tr("Overview"), tr("Ctrl+1"), tr("Go to the Overview"))),
      trends_(add("trends", "trends", tr("Trends"), tr("Ctrl+2"), tr("Records, duration and skips over time"))),
      export_(add("exportReport", "export", tr("Export report…"), tr("Ctrl+Shift+E"),
                  tr("Save a report on a period or a run"))),
      refresh_(add("refresh", "force", tr("Look at the files again"), QKeySequence::Refresh,
                   tr("Look at the files again"))) {
    run_->setIcon(icon("run", Tone::Accent));
    connect(run_, &QAction::triggered, this, [this] { request(RunMode::Plain); });
    connect(force_, &QAction::triggered, this, [this] { request(RunMode::Force); });
    connect(dryRun_, &QAction::triggered, this, [this] { request(RunMode::DryRun); });
    connect(stop_, &QAction::triggered, this, [this] { requestStop(*desk_, window_, desk_->navigator.place().job); });
    connect(back_, &QAction::triggered, this, [this] { desk_->navigator.goBack(); });
    connect(overview_, &QAction::triggered, this, [this] { desk_->navigator.go({}); });
    connect(trends_, &QAction::triggered, this, [this] {
        if (const Place place = desk_->navigator.place(); place.screen != Screen::Trends) {
            desk_->navigator.go(
                {.screen = Screen::Trends,
                 .job = place.job,
                 .dates = PeriodPicker::usualAround(place.job.empty() ? yesterday() : place.dates.last)});
        }
    });
    connect(export_, &QAction::triggered, this, [this] { askForReport(*desk_, window_); });
    connect(refresh_, &QAction::triggered, this, [this] { desk_->session.refresh(); });
    updateEnabled();
}

QAction* DeskActions::add(const char* name, const char* picture, const QString& text, const QKeySequence& keys,
                          const QString& help) {
    auto* action = new QAction(icon(picture), text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    action->setIconVisibleInMenu(false);
    action->setToolTip(tr("%1 (%2)").arg(help, keys.toString(QKeySequence::NativeText)));
    return action;
}

void DeskActions::attach(const Desk* desk) {
    if (desk_ != nullptr) {
        desk_->session.disconnect(this);
        desk_->navigator.disconnect(this);
    }
    desk_ = desk;
    if (desk != nullptr) {
        connect(&desk->session, &Session::jobsChanged, this, &DeskActions::updateEnabled);
        connect(&desk->session, &Session::activitiesChanged, this, &DeskActions::updateEnabled);
        connect(&desk->navigator, &Navigator::moved, this, &DeskActions::updateEnabled);
    }
    updateEnabled();
}

void DeskActions::request(RunMode mode) {
    // What runs is the job as it is saved.
    desk_->navigator.whenNothingIsLost([this, mode] {
        const Place place = desk_->navigator.place();
        const Date date = yesterday();
        requestRun(*desk_, window_, place.job, place.job.empty() ? DateRange{.first = date, .last = date} : place.dates,
                   mode);
    });
}

void DeskActions::updateEnabled() {
    bool canRun = false;
    bool canStop = false;
    if (desk_ != nullptr) {
        const Place& place = desk_->navigator.place();
        const std::vector<Activity> activities = desk_->session.activities(place.job);
        const bool hasSoundJob = std::ranges::any_of(desk_->session.jobs(), [&place](const auto& job) {
            return job->problem.empty() && (place.job.empty() || job->name == place.job);
        });
        canRun = hasSoundJob && place.screen != Screen::NewJob && place.screen != Screen::Trends &&
                 !(place.isOneDate() && std::ranges::count(activities, place.day(), &Activity::day) > 0);
        canStop = !activities.empty();
    }
    for (QAction* action : {run_, force_, dryRun_}) {
        action->setEnabled(canRun);
    }
    stop_->setEnabled(canStop);
    back_->setEnabled(desk_ != nullptr && desk_->navigator.canGoBack());
    for (QAction* action : {overview_, trends_, export_, refresh_}) {
        action->setEnabled(desk_ != nullptr);
    }
}

} // namespace batchdesk::ui
